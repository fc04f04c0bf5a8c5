// Readers share, and a writer holds alone.
import static org.apache.zookeeper.CreateMode.*;
import static org.apache.zookeeper.ZooDefs.Ids.OPEN_ACL_UNSAFE;

import java.util.*;
import java.util.concurrent.CountDownLatch;
import org.apache.zookeeper.*;

record SharedLock(ZooKeeper zk, String path, String host) {
  String acquire(boolean reads) throws Exception {
    var me = zk.create(path + "/" + host + (reads ? "-R-" : "-W-"),
        null, OPEN_ACL_UNSAFE, EPHEMERAL_SEQUENTIAL);
    while (true) {
      var names = zk.getChildren(path, false);
      names.sort(Comparator.comparing(SharedLock::number));
      int place = names.indexOf(me.substring(path.length() + 1));
      String blocker = null;
      for (var name : names.subList(0, place))
        if (!reads || name.contains("-W-"))
          blocker = path + "/" + name;
      if (blocker == null) return me;
      var changed = new CountDownLatch(1);
      try {
        zk.getData(blocker, event -> changed.countDown(), null);
        changed.await();
      } catch (KeeperException.NoNodeException gone) {
        // It has gone already, so look again.
      }
    }
  }

  void release(String node) throws Exception {
    zk.delete(node, -1);
  }

  // The number is the last ten characters of a name.
  static String number(String name) {
    return name.substring(name.length() - 10);
  }
}
