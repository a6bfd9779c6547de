"""The thin anywidget classes that put screens in a notebook."""
