// Every client needs two locks at once.
import static org.apache.zookeeper.CreateMode.*;
import static org.apache.zookeeper.ZooDefs.Ids.OPEN_ACL_UNSAFE;

import java.util.*;
import java.util.concurrent.CountDownLatch;
import org.apache.zookeeper.*;

record TwoLocks(ZooKeeper zk, String path) {
  void acquire(List<String> needed) throws Exception {
    // Everyone takes them in the same order.
    for (var name : new TreeSet<>(needed))
      take(path + "/" + name);
  }

  void release(List<String> needed) throws Exception {
    for (var name : needed)
      zk.delete(path + "/" + name, -1);
  }

  void take(String lock) throws Exception {
    while (true) {
      try {
        zk.create(lock, null, OPEN_ACL_UNSAFE, EPHEMERAL);
        return;
      } catch (KeeperException.NodeExistsException taken) {
        var changed = new CountDownLatch(1);
        if (zk.exists(lock, event -> changed.countDown()) != null)
          changed.await();
      }
    }
  }
}
