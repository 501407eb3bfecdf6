from hypothesis import HealthCheck, settings

from scorpion.limits import local_cores

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("seeded")


def pytest_xdist_auto_num_workers(config):
    """Workers would only slow one file down, and xdist would count physical cores, not ours."""
    files = {argument.partition("::")[0] for argument in config.args}
    return 0 if len(files) == 1 and files.pop().endswith(".py") else local_cores()
