from config.ops.network import free_port


def test_ports_that_are_chosen_before_their_servers_start_all_differ():
    assert len({free_port() for _ in range(500)}) == 500
