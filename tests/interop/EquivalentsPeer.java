// Runs the Java recipes of resources/equivalents. A command is "RECIPE PATH", and its answer "done GRANTS BREACHES".

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.zookeeper.ZooKeeper;

public class EquivalentsPeer {
    final AtomicInteger readers = new AtomicInteger();
    final AtomicInteger writers = new AtomicInteger();
    final AtomicInteger grants = new AtomicInteger();
    final AtomicInteger breaches = new AtomicInteger();
    volatile long latestToken;

    void work(ZooKeeper zk, boolean reads) throws Exception {
        var own = reads ? readers : writers;
        own.incrementAndGet();
        // A round trip gives the others time to get in, if the lock lets them.
        zk.exists("/", false);
        if (writers.get() > (reads ? 0 : 1) || (!reads && readers.get() > 0)) {
            breaches.incrementAndGet();
        }
        grants.incrementAndGet();
        own.decrementAndGet();
    }

    void takeTurn(String recipe, ZooKeeper zk, String path, boolean isOdd) throws Exception {
        switch (recipe) {
            case "single-node" -> {
                var lock = new SingleNode(zk, path);
                var node = lock.acquire();
                work(zk, false);
                lock.release(node);
            }
            case "plain-queue" -> {
                var lock = new PlainQueue(zk, path);
                var node = lock.acquire();
                work(zk, false);
                lock.release(node);
            }
            case "retrying-queue" -> {
                var lock = new RetryingQueue(zk, path);
                var node = lock.acquire();
                work(zk, false);
                lock.release(node);
            }
            case "shared-lock" -> {
                var lock = new SharedLock(zk, path, "host" + zk.getSessionId());
                var node = lock.acquire(isOdd);
                work(zk, isOdd);
                lock.release(node);
            }
            case "reentrant-mutex" -> {
                var lock = new ReentrantMutex(zk, path);
                var node = lock.acquire();
                lock.release(lock.acquire());
                work(zk, false);
                lock.release(node);
            }
            case "fenced-node" -> {
                var lock = new FencedNode(zk, path);
                var grant = lock.acquire();
                if (grant.token() <= latestToken) {
                    breaches.incrementAndGet();
                }
                latestToken = grant.token();
                work(zk, false);
                lock.release(grant.node());
            }
            case "two-locks" -> {
                var lock = new TwoLocks(zk, path);
                var needed = isOdd ? List.of("accounts", "orders") : List.of("orders", "accounts");
                lock.acquire(needed);
                work(zk, false);
                lock.release(needed);
            }
            default -> throw new IllegalArgumentException(recipe);
        }
    }

    public static void main(String[] arguments) throws Exception {
        var sessions = new ArrayList<ZooKeeper>();
        for (int i = 0; i < 4; i++) {
            sessions.add(new ZooKeeper(arguments[0], 30000, event -> {}));
        }
        var threads = Executors.newCachedThreadPool();
        System.out.println("ready");
        var input = new BufferedReader(new InputStreamReader(System.in));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            var words = line.split(" ");
            var run = new EquivalentsPeer();
            var clients = new ArrayList<Callable<Void>>();
            for (var zk : sessions) {
                boolean isOdd = clients.size() % 2 == 1;
                clients.add(() -> {
                    for (int round = 0; round < 10; round++) {
                        run.takeTurn(words[0], zk, words[1], isOdd);
                    }
                    return null;
                });
            }
            for (var client : threads.invokeAll(clients)) {
                client.get();
            }
            System.out.println("done " + run.grants + " " + run.breaches);
        }
        System.exit(0);
    }
}
