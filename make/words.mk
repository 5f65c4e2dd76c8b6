# The translations: see docs/languages.md.
.PHONY: words check-words

# `make words NEW=it` also begins a catalogue for Italian.
words: .venv/.dev
	$(BIN)/python -m scripts.words update $(NEW)

check: check-words

check-words: .venv/.dev
	$(BIN)/python -m scripts.words check
