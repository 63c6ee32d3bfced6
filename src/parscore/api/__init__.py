"""The functions behind `parscore.<name>`, one topic a module."""
