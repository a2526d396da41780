"""The agents whose logs are read. Everything that is particular to one lies in its folder."""
