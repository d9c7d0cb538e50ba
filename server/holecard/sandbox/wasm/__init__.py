"""The `wasm` level: the workshop's Python, run by Deno with no permissions. Its JavaScript is in static/js/sandbox."""
