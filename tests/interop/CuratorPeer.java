import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.CuratorFrameworkFactory;
import org.apache.curator.framework.recipes.leader.LeaderLatch;
import org.apache.curator.framework.recipes.locks.InterProcessLock;
import org.apache.curator.framework.recipes.locks.InterProcessMutex;
import org.apache.curator.framework.recipes.locks.InterProcessReadWriteLock;
import org.apache.curator.framework.recipes.locks.InterProcessSemaphoreMutex;
import org.apache.curator.framework.recipes.locks.InterProcessSemaphoreV2;
import org.apache.curator.framework.recipes.locks.Revoker;
import org.apache.curator.retry.RetryNTimes;

/**
 * Curator, driven through standard input. Each NAME is a thread with a session of its own.
 *
 * <pre>
 * NAME session                      says "NAME session ID"
 * NAME acquire KIND PATH            says "NAME holding"
 * NAME try PATH                     waits 0.1 s for a busy mutex; says "NAME gave up"
 * NAME downgrade                    takes the read lock and gives up the write lock; says "NAME reading"
 * NAME release                      says "NAME released"
 * NAME count KIND PATH COUNTER N    adds 1 to the counter N times under the lock; says "NAME counted"
 * NAME revoke NODE                  says "NAME revoked"
 * NAME bench PATH CLIENTS SECONDS   says "NAME rate GRANTS_A_SECOND"
 * NAME work THREADS KIND PATHS HOLD_MS THINK_MS
 *                                   starts threads that share the session and take the locks in turn
 * NAME rest                         ends those threads; says "NAME rested"
 * NAME time KIND PATH SECONDS HOLD_MS THINK_MS
 *                                   takes turns whose times vary by half, as the owner NAME up to any "#"; says "NAME timed"
 * NAME turns                        says "NAME turns ASKED,GRANTED,RELEASED ..." for those, in seconds since 1970
 * </pre>
 *
 * PATHS has commas between paths that are held together. A "%" in them stands for one of 200 keys.
 * KIND is mutex, revocable, read, write, downgradable, semaphore (two leases), semaphore-mutex or latch.
 */
public class CuratorPeer {
    private static String servers;

    private final CuratorFramework client = connect();
    private final ExecutorService thread = Executors.newSingleThreadExecutor();
    private final Deque<AutoCloseable> held = new ArrayDeque<>();
    private final List<String> turns = new ArrayList<>();
    private final String name;
    private final List<Thread> workers = new ArrayList<>();
    private volatile boolean resting;
    private InterProcessReadWriteLock downgradable;

    private CuratorPeer(String name) {
        this.name = name;
    }

    public static void main(String[] arguments) throws Exception {
        servers = arguments[0];
        Map<String, CuratorPeer> peers = new HashMap<>();
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        System.out.println("ready");
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            String[] words = line.split(" ");
            CuratorPeer peer = peers.computeIfAbsent(words[0], CuratorPeer::new);
            peer.thread.execute(() -> {
                try {
                    System.out.println(peer.name + " " + peer.obey(words));
                } catch (Exception failure) {
                    failure.printStackTrace();
                    System.exit(1);
                }
            });
        }
        System.exit(0);
    }

    private static CuratorFramework connect() {
        CuratorFramework client = CuratorFrameworkFactory.newClient(servers, 30_000, 30_000, new RetryNTimes(50, 200));
        client.start();
        return client;
    }

    private String obey(String[] words) throws Exception {
        client.blockUntilConnected();
        switch (words[1]) {
            case "session":
                return "session " + Long.toUnsignedString(client.getZookeeperClient().getZooKeeper().getSessionId());
            case "acquire":
                held.push(acquire(words[2], words[3]));
                return "holding";
            case "try":
                return new InterProcessMutex(client, words[2]).acquire(100, TimeUnit.MILLISECONDS) ? "holding" : "gave up";
            case "downgrade":
                downgradable.readLock().acquire();
                held.pop().close();
                held.push(downgradable.readLock()::release);
                return "reading";
            case "release":
                held.pop().close();
                return "released";
            case "count":
                for (int round = 0; round < Integer.parseInt(words[5]); round++) {
                    try (AutoCloseable lease = acquire(words[2], words[3])) {
                        int value = Integer.parseInt(new String(client.getData().forPath(words[4])));
                        client.setData().forPath(words[4], Integer.toString(value + 1).getBytes());
                    }
                }
                return "counted";
            case "work":
                for (int i = 0; i < Integer.parseInt(words[2]); i++) {
                    Thread worker = new Thread(() -> work(words[3], words[4], Long.parseLong(words[5]), Long.parseLong(words[6])));
                    workers.add(worker);
                    worker.start();
                }
                return "working";
            case "rest":
                resting = true;
                while (!workers.isEmpty()) {
                    workers.remove(0).join();
                }
                resting = false;
                return "rested";
            case "time":
                timeTurns(words[2], words[3], Double.parseDouble(words[4]), Integer.parseInt(words[5]), Integer.parseInt(words[6]));
                return "timed";
            case "turns":
                return "turns " + String.join(" ", turns);
            case "revoke":
                Revoker.attemptRevoke(client, words[2]);
                return "revoked";
            case "bench":
                return "rate " + bench(words[2], Integer.parseInt(words[3]), Double.parseDouble(words[4]));
            default:
                throw new IllegalArgumentException(words[1]);
        }
    }

    private void work(String kind, String paths, long holdMs, long thinkMs) {
        ThreadLocalRandom random = ThreadLocalRandom.current();
        try {
            while (!resting) {
                Deque<AutoCloseable> leases = new ArrayDeque<>();
                for (String path : paths.replace("%", Integer.toString(random.nextInt(200))).split(",")) {
                    leases.push(acquire(kind, path));
                }
                Thread.sleep(holdMs);
                while (!leases.isEmpty()) {
                    leases.pop().close();
                }
                Thread.sleep(random.nextLong(2 * thinkMs + 1));
            }
        } catch (Exception failure) {
            failure.printStackTrace();
            System.exit(1);
        }
    }

    private void timeTurns(String kind, String path, double seconds, int holdMs, int thinkMs) throws Exception {
        byte[] owner = name.split("#")[0].getBytes();
        InterProcessLock lock = switch (kind) {
            case "read" -> new InterProcessReadWriteLock(client, path, owner).readLock();
            case "write" -> new InterProcessReadWriteLock(client, path, owner).writeLock();
            default -> new InterProcessMutex(client, path) {
                @Override
                protected byte[] getLockNodeBytes() {
                    return owner;
                }
            };
        };
        turns.clear();
        for (long end = System.nanoTime() + (long) (seconds * 1e9); System.nanoTime() < end; ) {
            double asked = secondsSince1970();
            lock.acquire();
            double granted = secondsSince1970();
            sleepAbout(holdMs);
            double released = secondsSince1970();
            lock.release();
            turns.add(asked + "," + granted + "," + released);
            sleepAbout(thinkMs);
        }
    }

    private static double secondsSince1970() {
        Instant now = Instant.now();
        return now.getEpochSecond() + now.getNano() / 1e9;
    }

    private static void sleepAbout(int milliseconds) throws InterruptedException {
        Thread.sleep(Math.round(ThreadLocalRandom.current().nextDouble(0.5, 1.5) * milliseconds));
    }

    private AutoCloseable acquire(String kind, String path) throws Exception {
        if (kind.equals("semaphore")) {
            return new InterProcessSemaphoreV2(client, path, 2).acquire();
        }
        if (kind.equals("latch")) {
            LeaderLatch latch = new LeaderLatch(client, path, name);
            latch.start();
            latch.await();
            return latch;
        }
        InterProcessLock lock = switch (kind) {
            case "read" -> new InterProcessReadWriteLock(client, path).readLock();
            case "write" -> new InterProcessReadWriteLock(client, path).writeLock();
            case "downgradable" -> (downgradable = new InterProcessReadWriteLock(client, path)).writeLock();
            case "semaphore-mutex" -> new InterProcessSemaphoreMutex(client, path);
            default -> new InterProcessMutex(client, path);
        };
        if (kind.equals("revocable")) {
            ((InterProcessMutex) lock).makeRevocable(ignored -> System.out.println(name + " asked"));
        }
        lock.acquire();
        return lock::release;
    }

    private static double bench(String path, int count, double seconds) throws Exception {
        List<CuratorFramework> clients = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            clients.add(connect());
        }
        for (CuratorFramework client : clients) {
            client.blockUntilConnected();
        }
        // The first three seconds start the threads and fill the queue, and are not counted.
        long start = System.nanoTime() + 3_000_000_000L;
        long end = start + (long) (seconds * 1e9);
        List<Callable<Long>> loops = new ArrayList<>();
        for (CuratorFramework client : clients) {
            InterProcessMutex mutex = new InterProcessMutex(client, path);
            loops.add(() -> {
                long grants = 0;
                for (long now = 0; now < end; ) {
                    mutex.acquire();
                    now = System.nanoTime();
                    mutex.release();
                    grants += now >= start && now < end ? 1 : 0;
                }
                return grants;
            });
        }
        ExecutorService threads = Executors.newFixedThreadPool(count);
        long grants = 0;
        for (Future<Long> loop : threads.invokeAll(loops)) {
            grants += loop.get();
        }
        threads.invokeAll(clients.stream().map(client -> Executors.callable(client::close)).toList());
        threads.shutdown();
        return grants / seconds;
    }
}
