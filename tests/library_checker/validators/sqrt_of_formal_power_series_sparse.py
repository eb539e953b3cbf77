import runpy
from pathlib import Path

validate = runpy.run_path(str(Path(__file__).with_name("sqrt_of_formal_power_series.py")))["validate"]
