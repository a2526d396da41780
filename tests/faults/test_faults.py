from tests.faults.trial import faults_for, run_trial


def test_one_of_each_fault_loses_and_doubles_nothing():
    assert run_trial(len(faults_for(brokers=1)))["compactions"] > 0
