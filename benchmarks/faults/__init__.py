"""Real processes under real faults. The tests in tests/app/runs/test_faults.py share this harness."""
