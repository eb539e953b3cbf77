"""The shorthands of C++ and C."""
