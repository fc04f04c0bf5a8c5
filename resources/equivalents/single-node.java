// Whoever creates the node holds the lock.
import static org.apache.zookeeper.CreateMode.*;
import static org.apache.zookeeper.ZooDefs.Ids.OPEN_ACL_UNSAFE;

import java.util.concurrent.CountDownLatch;
import org.apache.zookeeper.*;

record SingleNode(ZooKeeper zk, String path) {
  String acquire() throws Exception {
    var lock = path + "/lock";
    while (true) {
      try {
        return zk.create(lock, null, OPEN_ACL_UNSAFE, EPHEMERAL);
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
