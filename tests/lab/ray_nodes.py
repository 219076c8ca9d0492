"""Two Ray nodes on the loopback address, which contact nothing else, until standard input ends.

Prints the cluster's address. Each line of input kills the second node.
"""

import os
import sys

# Without the second, Ray looks for its own address by connecting a socket to a public DNS server.
ISOLATED = {
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
    "RAY_AUTH_MODE": "disabled",
}


def main(folder):
    os.environ.update(ISOLATED, RAY_TMPDIR=folder)
    from ray._private.node import Node
    from ray.cluster_utils import Cluster

    # Even with the dashboard and usage statistics off, this process would ask three clouds'
    # metadata services where it runs, and then report that statistics are off. Tasks don't need it.
    assert hasattr(Node, "start_api_server")
    Node.start_api_server = lambda *_, **__: None
    # A node that has TPUs asks Google's metadata service about them.
    node = {"node_ip_address": "127.0.0.1", "num_cpus": 1, "resources": {"TPU": 0}}
    cluster = Cluster(enable_token_auth=False)
    try:
        cluster.add_node(**node, include_dashboard=False, no_monitor=True)
        second = cluster.add_node(**node)
        print(cluster.address, flush=True)
        for _ in sys.stdin:
            cluster.remove_node(second, allow_graceful=False)
            print("killed", flush=True)
    finally:
        cluster.shutdown()


if __name__ == "__main__":
    main(sys.argv[1])
