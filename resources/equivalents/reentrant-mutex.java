// A holder may acquire again, and then only counts.
import static org.apache.zookeeper.CreateMode.*;
import static org.apache.zookeeper.ZooDefs.Ids.OPEN_ACL_UNSAFE;

import java.util.concurrent.CountDownLatch;
import org.apache.zookeeper.*;

// Each thread needs an object of its own.
class ReentrantMutex {
  private final ZooKeeper zk;
  private final String lock;
  private int depth = 0;

  ReentrantMutex(ZooKeeper zk, String path) {
    this.zk = zk;
    this.lock = path + "/lock";
  }

  String acquire() throws Exception {
    while (depth == 0) {
      try {
        zk.create(lock, null, OPEN_ACL_UNSAFE, EPHEMERAL);
        break;
      } catch (KeeperException.NodeExistsException taken) {
        var changed = new CountDownLatch(1);
        if (zk.exists(lock, event -> changed.countDown()) != null)
          changed.await();
      }
    }
    depth++;
    return lock;
  }

  void release(String node) throws Exception {
    depth--;
    if (depth == 0) zk.delete(node, -1);
  }
}
