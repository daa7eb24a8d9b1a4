"""How the shipped models are made. Run each as `python -m recipes.NAME`."""
