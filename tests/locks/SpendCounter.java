import java.io.File;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.zookeeper.ZooDefs;
import org.apache.zookeeper.server.DataTree;
import org.apache.zookeeper.server.persistence.FileTxnSnapLog;

/** Writes a snapshot into a data folder, with the given paths' sequence counters one short of their end. */
public class SpendCounter {
    public static void main(String[] arguments) throws Exception {
        DataTree tree = new DataTree();
        for (int i = 1; i < arguments.length; i++) {
            tree.createNode(arguments[i], new byte[0], ZooDefs.Ids.OPEN_ACL_UNSAFE, 0, -1, i, 0);
            tree.lastProcessedZxid = i;
        }
        for (int i = 1; i < arguments.length; i++) {
            tree.getNode(arguments[i]).stat.setCversion(Integer.MAX_VALUE - 1);
        }
        File folder = new File(arguments[0]);
        new FileTxnSnapLog(folder, folder).save(tree, new ConcurrentHashMap<>(), true);
        System.out.println("ready");
    }
}
