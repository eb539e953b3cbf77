"""A judge's own tests, as they are downloaded: a folder or a zip, in any usual layout, or a problem package."""
