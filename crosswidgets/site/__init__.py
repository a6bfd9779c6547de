"""A static JupyterLite site of a folder's notebooks and word lists. docs/site.md is its manual."""
