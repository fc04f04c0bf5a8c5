// A queue lock as tutorials write it, for `lockctl trial`. It has three common mistakes. Can you find and mend them?

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.ZooDefs;
import org.apache.zookeeper.ZooKeeper;

public class QueueLock {
    private final ZooKeeper zk;
    private final String path;
    private String ownName;

    QueueLock(ZooKeeper zk, String path) {
        this.zk = zk;
        this.path = path;
    }

    void acquire() throws Exception {
        String created = zk.create(path + "/" + UUID.randomUUID() + "-lock-", new byte[0],
                ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL);
        ownName = created.substring(path.length() + 1);
        awaitTurn();
    }

    private void awaitTurn() throws Exception {
        List<String> names = zk.getChildren(path, false);
        Collections.sort(names);
        int place = names.indexOf(ownName);
        if (place == 0) {
            return;
        }
        CountDownLatch gone = new CountDownLatch(1);
        zk.exists(path + "/" + names.get(place - 1), event -> gone.countDown());
        gone.await();
    }

    void release() throws Exception {
        zk.delete(path + "/" + ownName, -1);
    }

    // Any exception ends the program, and its session with it. That is a blunt but safe answer to a lost connection.
    public static void main(String[] arguments) throws Exception {
        CountDownLatch connected = new CountDownLatch(1);
        ZooKeeper zk = new ZooKeeper(System.getenv("LOCKSCOPE_SERVER"), 30000, event -> connected.countDown());
        connected.await();
        QueueLock lock = new QueueLock(zk, System.getenv("LOCKSCOPE_PATH"));
        System.out.println("ready");

        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            if (line.equals("release")) {
                lock.release();
                System.out.println("released");
            } else {
                lock.acquire();
                System.out.println("acquired");
            }
        }
        zk.close();
    }
}
