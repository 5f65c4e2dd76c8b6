# The trained Hold'em bot: see docs/master.md.
.PHONY: master master-marks

# The shipped policy had this many. With more, a run takes up where the last one stopped.
ROUNDS ?= 400

master: .venv/.dev
	$(BIN)/python -m tableside_cli.training --rounds $(ROUNDS) $(ARGS)

master-marks: .venv/.dev
	$(BIN)/python -m benchmarks.marks $(ARGS)
