.PHONY: format-sample

format-sample: .venv/.dev
	$(BIN)/python -m tests.formats.sample
	$(BIN)/python -m tests.formats.midway
