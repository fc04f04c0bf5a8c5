// A queue that survives a broken connection.
import static org.apache.zookeeper.CreateMode.*;
import static org.apache.zookeeper.ZooDefs.Ids.OPEN_ACL_UNSAFE;

import java.util.*;
import java.util.concurrent.CountDownLatch;
import org.apache.zookeeper.*;

record RetryingQueue(ZooKeeper zk, String path) {
  String acquire() throws Exception {
    var prefix = path + "/" + UUID.randomUUID() + "-lock-";
    String me = null;
    while (me == null) {
      try {
        me = zk.create(prefix, null,
            OPEN_ACL_UNSAFE, EPHEMERAL_SEQUENTIAL);
      } catch (KeeperException.ConnectionLossException unknown) {
        me = findMine(prefix);
      }
    }
    while (true) {
      var nodes = sortedNodes();
      int place = nodes.indexOf(me);
      if (place == 0) return me;
      var ahead = nodes.get(place - 1);
      var changed = new CountDownLatch(1);
      try {
        zk.getData(ahead, event -> changed.countDown(), null);
        changed.await();
      } catch (KeeperException.NoNodeException
          | KeeperException.ConnectionLossException unknown) {
        // Either way, look again.
      }
    }
  }

  void release(String node) throws Exception {
    try {
      zk.delete(node, -1);
    } catch (KeeperException.ConnectionLossException unknown) {
      release(node);
    } catch (KeeperException.NoNodeException gone) {
      // An earlier try has deleted it.
    }
  }

  // The node that has our id in its name, if there is one.
  String findMine(String prefix) throws Exception {
    for (var node : sortedNodes())
      if (node.startsWith(prefix)) return node;
    return null;
  }

  List<String> sortedNodes() throws Exception {
    try {
      return zk.getChildren(path, false).stream()
          .map(name -> path + "/" + name)
          .sorted(Comparator.comparing(
              node -> node.substring(node.length() - 10)))
          .toList();
    } catch (KeeperException.ConnectionLossException unknown) {
      return sortedNodes();
    }
  }
}
