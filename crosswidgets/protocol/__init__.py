"""All that passes between Python and a browser. The TypeScript in js/protocol is generated from it."""
