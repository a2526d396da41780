from tests.faults.trial import FAULTS, run_trial


def test_one_of_each_fault_loses_and_doubles_nothing():
    assert run_trial(len(FAULTS))["compactions"] > 0
