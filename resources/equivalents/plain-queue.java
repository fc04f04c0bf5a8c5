// Each client takes a number, and the lowest holds.
import static org.apache.zookeeper.CreateMode.*;
import static org.apache.zookeeper.ZooDefs.Ids.OPEN_ACL_UNSAFE;

import java.util.*;
import java.util.concurrent.CountDownLatch;
import org.apache.zookeeper.*;

record PlainQueue(ZooKeeper zk, String path) {
  String acquire() throws Exception {
    var me = zk.create(path + "/lock-", null,
        OPEN_ACL_UNSAFE, EPHEMERAL_SEQUENTIAL);
    while (true) {
      var names = zk.getChildren(path, false);
      Collections.sort(names);
      int place = names.indexOf(me.substring(path.length() + 1));
      if (place == 0) return me;
      var ahead = path + "/" + names.get(place - 1);
      var changed = new CountDownLatch(1);
      try {
        zk.getData(ahead, event -> changed.countDown(), null);
        changed.await();
      } catch (KeeperException.NoNodeException gone) {
        // It has gone already, so look again.
      }
    }
  }

  void release(String node) throws Exception {
    zk.delete(node, -1);
  }
}
