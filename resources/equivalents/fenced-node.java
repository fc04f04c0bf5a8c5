// The second result of acquire is the fencing token.
import static org.apache.zookeeper.CreateMode.*;
import static org.apache.zookeeper.ZooDefs.Ids.OPEN_ACL_UNSAFE;

import java.util.concurrent.CountDownLatch;
import org.apache.zookeeper.*;

record FencedNode(ZooKeeper zk, String path) {
  record Grant(String node, long token) {}

  Grant acquire() throws Exception {
    var lock = path + "/lock";
    var stat = new org.apache.zookeeper.data.Stat();
    while (true) {
      try {
        zk.create(lock, null, OPEN_ACL_UNSAFE, EPHEMERAL, stat);
        return new Grant(lock, stat.getCzxid());
      } catch (KeeperException.NodeExistsException taken) {
        var changed = new CountDownLatch(1);
        if (zk.exists(lock, event -> changed.countDown()) != null)
          changed.await();
      }
    }
  }

  void release(String node) throws Exception {
    zk.delete(node, -1);
  }
}
