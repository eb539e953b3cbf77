"""The small process that starts, measures and ends every program. `process.runner` talks to it.

It is a process of its own because somebody must be left to clean up when kyopro is killed.
It also runs under the user's interpreter, so it imports little and fits Python 3.8.
"""
