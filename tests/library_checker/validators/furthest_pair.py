from library_checker.validators.closest_pair import validate

__all__ = ["validate"]
