import pytest
from comparing import marts


@pytest.mark.parametrize("mart", marts(), ids=lambda mart: mart.name)
def test_every_mart_has_a_tested_grain_and_every_column_a_description(warehouse, mart):
    assert mart.grain
    described = {column for column, description in mart.descriptions.items() if description}
    assert described == set(warehouse.sql(f"from marts.{mart.name}").columns)
