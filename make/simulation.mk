FIRST ?= 0
SEEDS ?= 10000

.PHONY: simulate simulate-fields simulate-nights simulate-clubs

simulate: .venv/.dev
	$(BIN)/python -m tests.simulation.many games $(FIRST) $(SEEDS)

simulate-fields: .venv/.dev
	$(BIN)/python -m tests.simulation.many fields $(FIRST) $(SEEDS)

simulate-nights: .venv/.dev
	$(BIN)/python -m tests.simulation.many nights $(FIRST) $(SEEDS)

simulate-clubs: .venv/.dev
	$(BIN)/python -m tests.simulation.many clubs $(FIRST) $(SEEDS)
