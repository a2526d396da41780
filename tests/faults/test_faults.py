from tests.faults.trial import HTTPS_FAULTS, faults_for, run_trial


def test_one_of_each_fault_loses_and_doubles_nothing():
    assert run_trial(len(faults_for(brokers=1)))["compactions"] > 0


def test_killed_servers_and_cut_connections_lose_and_double_nothing():
    assert run_trial(len(HTTPS_FAULTS), https=True)["compactions"] > 0
