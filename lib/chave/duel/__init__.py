"""Logik: two players, each after the other's secret."""
