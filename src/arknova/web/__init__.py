"""The pages and the HTTP API. `arknova.web.app.create_app` puts them together."""
