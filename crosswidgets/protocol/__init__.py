"""All that passes between Python and a browser. tools/build_types.py writes the TypeScript from it."""
