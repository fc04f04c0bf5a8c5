// One of Curator's locks, for `lockctl trial`. The argument is mutex (the default), semaphore-mutex or read-write.

import java.io.BufferedReader;
import java.io.InputStreamReader;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.CuratorFrameworkFactory;
import org.apache.curator.framework.recipes.locks.InterProcessLock;
import org.apache.curator.framework.recipes.locks.InterProcessMutex;
import org.apache.curator.framework.recipes.locks.InterProcessReadWriteLock;
import org.apache.curator.framework.recipes.locks.InterProcessSemaphoreMutex;
import org.apache.curator.retry.ExponentialBackoffRetry;

public class CuratorLock {
    private static volatile InterProcessLock held;

    public static void main(String[] arguments) throws Exception {
        String path = System.getenv("LOCKSCOPE_PATH");
        CuratorFramework client = CuratorFrameworkFactory.newClient(
                System.getenv("LOCKSCOPE_SERVER"), new ExponentialBackoffRetry(100, 5));
        // Curator does not tell a holder that it may have lost the lock. The program has to listen for that.
        client.getConnectionStateListenable().addListener((source, state) -> {
            if (!state.isConnected() && held != null) {
                System.out.println("lost");
            }
        });
        client.start();
        client.blockUntilConnected();

        InterProcessReadWriteLock both = new InterProcessReadWriteLock(client, path);
        InterProcessLock writeLock = switch (arguments.length == 0 ? "mutex" : arguments[0]) {
            case "mutex" -> new InterProcessMutex(client, path);
            case "semaphore-mutex" -> new InterProcessSemaphoreMutex(client, path);
            case "read-write" -> both.writeLock();
            default -> throw new IllegalArgumentException("No such lock: " + arguments[0]);
        };
        System.out.println("ready");

        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            if (line.equals("release")) {
                InterProcessLock lock = held;
                held = null;
                lock.release();
                System.out.println("released");
            } else {
                InterProcessLock lock = line.equals("acquire read") ? both.readLock() : writeLock;
                lock.acquire();
                held = lock;
                System.out.println("acquired");
            }
        }
        client.close();
    }
}
