import java.io.BufferedReader;
import java.io.InputStreamReader;
import org.apache.zookeeper.ZooKeeper;
import org.apache.zookeeper.recipes.leader.LeaderElectionSupport;
import org.apache.zookeeper.recipes.lock.LockListener;
import org.apache.zookeeper.recipes.lock.WriteLock;

/**
 * The recipes that come with ZooKeeper, driven through standard input. Each command opens a session of its own.
 *
 * <pre>
 * NAME elect PATH    says "NAME joined", and "NAME holding" once it leads
 * NAME lock PATH     says "NAME joined", and "NAME holding" once it holds
 * </pre>
 */
public class ApachePeer {
    public static void main(String[] arguments) throws Exception {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        System.out.println("ready");
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            String[] words = line.split(" ");
            ZooKeeper session = new ZooKeeper(arguments[0], 30_000, event -> {});
            Runnable holding = () -> System.out.println(words[0] + " holding");
            if (words[1].equals("elect")) {
                elect(session, words[0], words[2], holding);
            } else {
                lock(session, words[2], holding);
            }
            System.out.println(words[0] + " joined");
        }
        System.exit(0);
    }

    private static void elect(ZooKeeper session, String name, String path, Runnable holding) {
        LeaderElectionSupport election = new LeaderElectionSupport();
        election.setZooKeeper(session);
        election.setHostName(name);
        election.setRootNodeName(path);
        election.addListener(event -> {
            if (event == LeaderElectionSupport.EventType.ELECTED_COMPLETE) {
                holding.run();
            }
        });
        election.start();
    }

    private static void lock(ZooKeeper session, String path, Runnable holding) throws Exception {
        new WriteLock(session, path, null, new LockListener() {
            @Override
            public void lockAcquired() {
                holding.run();
            }

            @Override
            public void lockReleased() {}
        }).lock();
    }
}
