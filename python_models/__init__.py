"""The models that learn from the warehouse, and the runner that walks them forward."""
