"""The service for pages, the HTTP API and the command line, and the parts that it composes."""
