"""The ground of the jungle."""
