WEB := functions/tableside_functions/web
NODE_BIN := node_modules/.bin

.PHONY: check-web web-types format-web pictures

check: check-web

check-web: web-types
	$(NODE_BIN)/prettier --check --log-level warn $(WEB)
	$(NODE_BIN)/eslint --max-warnings 0 $(WEB)
	$(NODE_BIN)/stylelint "$(WEB)/**/*.css"
	$(NODE_BIN)/tsc

# Made every time, since a change anywhere in the Python can change the document.
web-types: .venv/.dev node_modules/.package-lock.json
	mkdir -p build/web
	$(BIN)/python -m scripts.print_openapi > build/web/openapi.json
	$(NODE_BIN)/openapi-typescript build/web/openapi.json --output build/web/api.d.ts

format-web: node_modules/.package-lock.json
	$(NODE_BIN)/prettier --write --log-level warn $(WEB)

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
	touch $@

# Needs pngquant.
pictures: .venv/.dev
	$(BIN)/python -m scripts.take_pictures
	pngquant --force --strip --ext .png docs/images/*.png
