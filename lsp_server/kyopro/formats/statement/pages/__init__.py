"""Turning a page, however it was copied or saved, into sections of marked text and samples."""
