<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Dialects</name>
    <message>
        <source>Curator mutex</source>
        <translation>Curator 互斥锁</translation>
    </message>
    <message>
        <source>A Curator waiter notices only when the node ahead of it goes. It then queues again, or fails if it has no retries left.</source>
        <translation>Curator 的等待者要到前一个节点消失时才会察觉。届时它会重新排队；若重试次数已用完，则会失败。</translation>
    </message>
    <message>
        <source>Curator read/write lock</source>
        <translation>Curator 读写锁</translation>
    </message>
    <message>
        <source>Curator leader latch</source>
        <translation>Curator 领导者闩锁</translation>
    </message>
    <message>
        <source>The leader will not be told. If it is still running, it goes on leading while the next one leads too. Stop its process first if you can.</source>
        <translation>领导者不会得到通知。如果它仍在运行，就会继续担任领导者，而下一个也同时成为领导者。请尽可能先停止它的进程。</translation>
    </message>
    <message>
        <source>The candidate joins again at the back when the node ahead of it goes.</source>
        <translation>前一个节点消失时，该候选者会重新排到队尾。</translation>
    </message>
    <message>
        <source>Curator semaphore</source>
        <translation>Curator 信号量</translation>
    </message>
    <message>
        <source>kazoo lock</source>
        <translation>kazoo 锁</translation>
    </message>
    <message>
        <source>A kazoo waiter joins again at the back when the node ahead of it goes.</source>
        <translation>前一个节点消失时，kazoo 的等待者会重新排到队尾。</translation>
    </message>
    <message>
        <source>In kazoo 2.8 a later writer also blocks a reader that had to wait, so this reader may not hold, and the two may wait for each other.</source>
        <translation>在 kazoo 2.8 中，后来的写者也会阻塞曾经等待过的读者，因此该读者可能并未持有锁，两者还可能互相等待。</translation>
    </message>
    <message>
        <source>kazoo&apos;s plain Lock ignores readers and has the same node name as its WriteLock, so this client may hold beside the readers.</source>
        <translation>kazoo 的普通 Lock 会忽略读者，且节点名与其 WriteLock 相同，因此该客户端可能与读者同时持有锁。</translation>
    </message>
    <message>
        <source>kazoo semaphore</source>
        <translation>kazoo 信号量</translation>
    </message>
    <message>
        <source>go-zookeeper lock</source>
        <translation>go-zookeeper 锁</translation>
    </message>
    <message>
        <source>A go-zookeeper waiter whose node is deleted acquires without one, alongside the next waiter.</source>
        <translation>go-zookeeper 的等待者在节点被删除后，会在没有节点的情况下与下一个等待者同时获取锁。</translation>
    </message>
    <message>
        <source>Read/write queue</source>
        <translation>读写队列</translation>
    </message>
    <message>
        <source>Apache lock recipe</source>
        <translation>Apache 锁方案</translation>
    </message>
    <message>
        <source>A waiter of Apache&apos;s Java recipe never rejoins or acquires once its node is deleted.</source>
        <translation>Apache Java 方案的等待者一旦节点被删除，就再也不会重新排队或获取锁。</translation>
    </message>
    <message>
        <source>zk-ruby lock</source>
        <translation>zk-ruby 锁</translation>
    </message>
    <message>
        <source>The holder learns of it only if it asserts its lock. Otherwise it carries on while the next one holds too.</source>
        <translation>持有者只有对自己的锁执行断言时才会得知。否则它会继续运行，而下一个也同时持有锁。</translation>
    </message>
    <message>
        <source>zk-ruby semaphore</source>
        <translation>zk-ruby 信号量</translation>
    </message>
    <message>
        <source>.NET DistributedLock semaphore</source>
        <translation>.NET DistributedLock 信号量</translation>
    </message>
    <message>
        <source>The holder is told only if it watches its handle&apos;s lost token. Otherwise it carries on, and the limit is exceeded.</source>
        <translation>持有者只有监听了其句柄的丢失令牌才会得到通知。否则它会继续运行，导致超出上限。</translation>
    </message>
    <message>
        <source>Textbook read/write lock</source>
        <translation>教科书式读写锁</translation>
    </message>
    <message>
        <source>Textbook lock</source>
        <translation>教科书式锁</translation>
    </message>
    <message>
        <source>Textbook election</source>
        <translation>教科书式选举</translation>
    </message>
    <message>
        <source>Named lock in a shared folder</source>
        <translation>共享目录中的命名锁</translation>
    </message>
    <message>
        <source>Single node</source>
        <translation>单节点</translation>
    </message>
    <message>
        <source>Leader node</source>
        <translation>领导者节点</translation>
    </message>
    <message>
        <source>Plain queue</source>
        <translation>普通队列</translation>
    </message>
    <message>
        <source>Unknown layout</source>
        <translation>未知布局</translation>
    </message>
    <message>
        <source>Patroni leader key</source>
        <translation>Patroni 领导者键</translation>
    </message>
    <message>
        <source>The members race for the key. A healthy primary normally takes it back. If the primary is out of reach or loses the race, the database fails over and the old primary demotes itself.</source>
        <translation>各成员会争抢该键。健康的主库通常会将其夺回。如果主库不可达或争抢失败，数据库将发生故障转移，原主库会自行降级。</translation>
    </message>
    <message>
        <source>YARN active ResourceManager</source>
        <translation>YARN 活动 ResourceManager</translation>
    </message>
    <message>
        <source>The ResourceManagers compete again, and a standby may take over. YARN does not fence the former one.</source>
        <translation>各 ResourceManager 会重新竞争，备用者可能接管。YARN 不会隔离原来的那个。</translation>
    </message>
    <message>
        <source>HDFS active NameNode</source>
        <translation>HDFS 活动 NameNode</translation>
    </message>
    <message>
        <source>The NameNodes compete again, so HDFS may fail over. A new winner first fences the former active NameNode, which can kill it.</source>
        <translation>各 NameNode 会重新竞争，因此 HDFS 可能发生故障转移。新的胜出者会先隔离原活动 NameNode，这可能会终止其进程。</translation>
    </message>
    <message>
        <source>Kafka controller</source>
        <translation>Kafka 控制器</translation>
    </message>
    <message>
        <source>The brokers elect a controller again, and the new epoch fences the former one. During a migration to KRaft, this lets a ZooKeeper broker take over from the KRaft controller.</source>
        <translation>各 broker 会重新选举控制器，新的纪元会隔离原控制器。在迁移到 KRaft 期间，这会让 ZooKeeper 模式的 broker 取代 KRaft 控制器。</translation>
    </message>
    <message>
        <source>HBase active master</source>
        <translation>HBase 活动 master</translation>
    </message>
    <message>
        <source>The backup masters race to become active. The active master does not stop by itself, so two masters can run. Stop its process first.</source>
        <translation>各备用 master 会争当活动 master。活动 master 不会自行停止，因此可能有两个 master 同时运行。请先停止它的进程。</translation>
    </message>
    <message>
        <source>HBase replication queue lock</source>
        <translation>HBase 复制队列锁</translation>
    </message>
    <message>
        <source>Another region server can then take over this replication queue. The holder will not be told.</source>
        <translation>之后另一个 region server 就可以接管此复制队列。持有者不会得到通知。</translation>
    </message>
    <message>
        <source>Pulsar bundle owner</source>
        <translation>Pulsar bundle 所有者</translation>
    </message>
    <message>
        <source>A running broker takes the lock again at once, so this usually changes nothing. If another broker is faster, the former owner unloads the bundle.</source>
        <translation>运行中的 broker 会立即重新获取锁，因此通常不会有任何变化。如果另一个 broker 抢先一步，原所有者会卸载该 bundle。</translation>
    </message>
    <message>
        <source>Pulsar leader broker</source>
        <translation>Pulsar 领导者 broker</translation>
    </message>
    <message>
        <source>The leader steps down, and all brokers compete again.</source>
        <translation>领导者会卸任，所有 broker 重新竞争。</translation>
    </message>
    <message>
        <source>BookKeeper ledger repair</source>
        <translation>BookKeeper ledger 修复</translation>
    </message>
    <message>
        <source>Another worker can then repair the ledger. The holder will not be told, and when it finishes it deletes its successor&apos;s lock.</source>
        <translation>之后另一个工作进程就可以修复该 ledger。持有者不会得到通知，并且在完成时会删除后继者的锁。</translation>
    </message>
    <message>
        <source>ClickHouse active replica</source>
        <translation>ClickHouse 活动副本</translation>
    </message>
    <message>
        <source>A restarted server can then activate this replica at once. A server that still runs will not be told, and two servers could act as one replica.</source>
        <translation>之后重启的服务器就可以立即激活此副本。仍在运行的服务器不会得到通知，两台服务器可能充当同一个副本。</translation>
    </message>
    <message>
        <source>ClickHouse zero-copy part lock</source>
        <translation>ClickHouse 零拷贝数据片段锁</translation>
    </message>
    <message>
        <source>Another replica can then work on the part. The holder will not be told, and reports an error when it unlocks.</source>
        <translation>之后另一个副本就可以处理该数据片段。持有者不会得到通知，并会在解锁时报错。</translation>
    </message>
    <message>
        <source>ShedLock</source>
        <translation>ShedLock</translation>
    </message>
    <message>
        <source>The next client creates the node and runs the task. The holder will not be told, and if it still runs, its release overwrites its successor&apos;s lock.</source>
        <translation>下一个客户端会创建节点并运行任务。持有者不会得到通知；如果它仍在运行，其释放操作会覆盖后继者的锁。</translation>
    </message>
    <message>
        <source>ElasticJob leader</source>
        <translation>ElasticJob 领导者</translation>
    </message>
    <message>
        <source>The job&apos;s instances elect a leader again.</source>
        <translation>该作业的各实例会重新选举领导者。</translation>
    </message>
    <message>
        <source>Accumulo service lock</source>
        <translation>Accumulo 服务锁</translation>
    </message>
    <message>
        <source>The holder watches its node: the tablet server, manager or collector halts at once.</source>
        <translation>持有者监听着自己的节点：tablet 服务器、管理器或回收器会立即停止。</translation>
    </message>
    <message>
        <source>Accumulo table lock</source>
        <translation>Accumulo 表锁</translation>
    </message>
    <message>
        <source>The transaction will not be told, and carries on beside the next one. Fail it with Accumulo&apos;s own fate command instead.</source>
        <translation>该事务不会得到通知，会与下一个事务同时继续执行。请改用 Accumulo 自带的 fate 命令使其失败。</translation>
    </message>
    <message>
        <source>The waiting transaction fails at its next poll.</source>
        <translation>等待中的事务会在下次轮询时失败。</translation>
    </message>
    <message>
        <source>Accumulo row range lock</source>
        <translation>Accumulo 行范围锁</translation>
    </message>
    <message>
        <source>Solr shard leader</source>
        <translation>Solr 分片领导者</translation>
    </message>
    <message>
        <source>The next replica in line tries to become leader. The former one will not be told, and its leader node stays until its session ends.</source>
        <translation>队列中的下一个副本会尝试成为领导者。原领导者不会得到通知，其领导者节点会保留到会话结束。</translation>
    </message>
    <message>
        <source>The replica is then out of the election, and does not join again by itself.</source>
        <translation>该副本随即退出选举，且不会自行重新加入。</translation>
    </message>
    <message>
        <source>Solr overseer</source>
        <translation>Solr overseer</translation>
    </message>
    <message>
        <source>The next node in line tries to become overseer. The former one will not be told.</source>
        <translation>队列中的下一个节点会尝试成为 overseer。原 overseer 不会得到通知。</translation>
    </message>
    <message>
        <source>The node is then out of the election, and does not join again by itself.</source>
        <translation>该节点随即退出选举，且不会自行重新加入。</translation>
    </message>
    <message>
        <source>Vitess topology lock</source>
        <translation>Vitess 拓扑锁</translation>
    </message>
    <message>
        <source>The holder will not be told: its own check of the lock always passes, so it carries on beside the next one.</source>
        <translation>持有者不会得到通知：它自己对锁的检查总能通过，因此会与下一个持有者同时继续运行。</translation>
    </message>
    <message>
        <source>Vitess election</source>
        <translation>Vitess 选举</translation>
    </message>
    <message>
        <source>The leader watches its node, and steps down.</source>
        <translation>领导者监听着自己的节点，会随即卸任。</translation>
    </message>
    <message>
        <source>Marathon leader</source>
        <translation>Marathon 领导者</translation>
    </message>
    <message>
        <source>The leader watches its node: it gives up leading and joins again at the back.</source>
        <translation>领导者监听着自己的节点：它会放弃领导权，并重新排到队尾。</translation>
    </message>
    <message>
        <source>The member joins again at the back.</source>
        <translation>该成员会重新排到队尾。</translation>
    </message>
    <message>
        <source>Mesos leading master</source>
        <translation>Mesos 领导者 master</translation>
    </message>
    <message>
        <source>The leading master exits, and the next one takes over.</source>
        <translation>担任领导者的 master 会退出，由下一个接管。</translation>
    </message>
    <message>
        <source>The master joins again at the back.</source>
        <translation>该 master 会重新排到队尾。</translation>
    </message>
    <message>
        <source>BookKeeper auditor</source>
        <translation>BookKeeper 审计器</translation>
    </message>
    <message>
        <source>The auditor will not be told, so two auditors can run. Stop its process first if you can.</source>
        <translation>审计器不会得到通知，因此可能有两个审计器同时运行。请尽可能先停止它的进程。</translation>
    </message>
    <message>
        <source>Hive lock</source>
        <translation>Hive 锁</translation>
    </message>
    <message>
        <source>The query will not be told. If it is still running, it carries on while others use the table.</source>
        <translation>该查询不会得到通知。如果它仍在运行，就会在其他客户端使用该表的同时继续执行。</translation>
    </message>
    <message>
        <source>Flink state pin</source>
        <translation>Flink 状态固定节点</translation>
    </message>
    <message>
        <source>The JobManager will not be told. Once no pin is left, another JobManager can remove this state.</source>
        <translation>JobManager 不会得到通知。一旦没有任何固定节点，另一个 JobManager 就可以移除此状态。</translation>
    </message>
    <message>
        <source>Vault active node</source>
        <translation>Vault 活动节点</translation>
    </message>
    <message>
        <source>The next standby becomes active. The former one will not be told until its successor has written to the lock&apos;s path, and steps down only then.</source>
        <translation>下一个备用节点会成为活动节点。原活动节点要等后继者写入锁的路径后才会得到通知，到那时才卸任。</translation>
    </message>
    <message>
        <source>Hudi table lock</source>
        <translation>Hudi 表锁</translation>
    </message>
    <message>
        <source>The writer will not be told. If it is still running, two writers can commit to the table at once.</source>
        <translation>写者不会得到通知。如果它仍在运行，可能有两个写者同时向该表提交。</translation>
    </message>
    <message>
        <source>DolphinScheduler lock</source>
        <translation>DolphinScheduler 锁</translation>
    </message>
    <message>
        <source>Kyuubi engine lock</source>
        <translation>Kyuubi 引擎锁</translation>
    </message>
    <message>
        <source>The holder will not be told. If it is still starting the engine, a second engine can be started.</source>
        <translation>持有者不会得到通知。如果它仍在启动引擎，可能会有第二个引擎被启动。</translation>
    </message>
    <message>
        <source>ElasticJob latch</source>
        <translation>ElasticJob 闩锁</translation>
    </message>
    <message>
        <source>The holder will not be told. The next instance goes on with the election.</source>
        <translation>持有者不会得到通知。下一个实例会继续进行选举。</translation>
    </message>
    <message>
        <source>Druid leader</source>
        <translation>Druid 领导者</translation>
    </message>
    <message>
        <source>NiFi leader</source>
        <translation>NiFi 领导者</translation>
    </message>
    <message>
        <source>The next node takes the role. The former leader notices within about 5 s, steps down and queues again.</source>
        <translation>下一个节点会接任该角色。原领导者会在约 5 秒内察觉，随后卸任并重新排队。</translation>
    </message>
    <message>
        <source>dCache service leader</source>
        <translation>dCache 服务领导者</translation>
    </message>
    <message>
        <source>Flink leader</source>
        <translation>Flink 领导者</translation>
    </message>
    <message>
        <source>Spark master</source>
        <translation>Spark master</translation>
    </message>
    <message>
        <source>tooz lock</source>
        <translation>tooz 锁</translation>
    </message>
    <message>
        <source>tooz group leader</source>
        <translation>tooz 组领导者</translation>
    </message>
    <message>
        <source>HiveServer2, Kyuubi or Livy registration</source>
        <translation>HiveServer2、Kyuubi 或 Livy 注册项</translation>
    </message>
    <message>
        <source>Deleting it would make that server shut down.</source>
        <translation>删除它会导致该服务器关闭。</translation>
    </message>
    <message>
        <source>Dubbo registration</source>
        <translation>Dubbo 注册项</translation>
    </message>
    <message>
        <source>Serverset member</source>
        <translation>Serverset 成员</translation>
    </message>
    <message>
        <source>Curator service registration</source>
        <translation>Curator 服务注册项</translation>
    </message>
    <message>
        <source>kazoo party member</source>
        <translation>kazoo party 成员</translation>
    </message>
    <message>
        <source>Claim on a kazoo queue&apos;s entry</source>
        <translation>对 kazoo 队列条目的认领</translation>
    </message>
    <message>
        <source>Reply slot in a Solr work queue</source>
        <translation>Solr 工作队列中的响应槽</translation>
    </message>
    <message>
        <source>Solr leader&apos;s address</source>
        <translation>Solr 领导者的地址</translation>
    </message>
    <message>
        <source>Flink leader&apos;s address</source>
        <translation>Flink 领导者的地址</translation>
    </message>
    <message>
        <source>Mesos log replica</source>
        <translation>Mesos 日志副本</translation>
    </message>
    <message>
        <source>ClickHouse block number</source>
        <translation>ClickHouse 块编号</translation>
    </message>
    <message>
        <source>Deleting it would make that insert fail.</source>
        <translation>删除它会导致那次插入失败。</translation>
    </message>
    <message>
        <source>ClickHouse list of leaders</source>
        <translation>ClickHouse 领导者列表</translation>
    </message>
    <message>
        <source>Registration or barrier member</source>
        <translation>注册项或屏障成员</translation>
    </message>
    <message>
        <source>Canal active server or client</source>
        <translation>Canal 活动服务器或客户端</translation>
    </message>
    <message>
        <source>A holder that is running takes it back at once. Otherwise a standby takes over after 5 s.</source>
        <translation>仍在运行的持有者会立即取回它。否则备用者在 5 秒后接管。</translation>
    </message>
    <message>
        <source>Helix controller</source>
        <translation>Helix 控制器</translation>
    </message>
    <message>
        <source>The controllers race to create the node again, so another one may take over.</source>
        <translation>各控制器会争相重新创建该节点，因此可能由另一个接管。</translation>
    </message>
    <message>
        <source>Kylin job engine</source>
        <translation>Kylin 任务引擎</translation>
    </message>
    <message>
        <source>The job engine will not be told, so two can run. Stop its process first.</source>
        <translation>任务引擎不会得到通知，因此可能同时运行两个。请先停止其进程。</translation>
    </message>
    <message>
        <source>Zuul job semaphore</source>
        <translation>Zuul 作业信号量</translation>
    </message>
    <message>
        <source>Deleting it would drop every holder. Zuul takes a holder off the list when its build ends, so dequeue that build. Its periodic clean-up removes holders whose build no longer exists.</source>
        <translation>删除它会移除所有持有者。Zuul 在构建结束时将持有者从列表中去掉，因此请将该构建移出队列。其定期清理会移除构建已不存在的持有者。</translation>
    </message>
    <message>
        <source>Iceberg maintenance lock</source>
        <translation>Iceberg 维护锁</translation>
    </message>
    <message>
        <source>The Flink job frees it by writing the count 0 when its maintenance task ends. If that job has gone for good, write four zero bytes to the node.</source>
        <translation>Flink 作业在维护任务结束时写入计数 0 来释放它。如果该作业已永久停止，请向节点写入四个零字节。</translation>
    </message>
    <message>
        <source>Storm Nimbus leader</source>
        <translation>Storm Nimbus 领导者</translation>
    </message>
    <message>
        <source>Burrow notifier</source>
        <translation>Burrow 通知器</translation>
    </message>
    <message>
        <source>Nodepool lock</source>
        <translation>Nodepool 锁</translation>
    </message>
    <message>
        <source>The holder will not be told. Nodepool may reclaim a machine that has lost its lock, which ends the job that runs on it.</source>
        <translation>持有者不会得到通知。Nodepool 可能回收失去锁的机器，从而终止其上运行的作业。</translation>
    </message>
    <message>
        <source>Connection probe that Spring Integration has left</source>
        <translation>Spring Integration 遗留的连接探测节点</translation>
    </message>
    <message>
        <source>Nodepool request</source>
        <translation>Nodepool 请求</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>One node, one holder</source>
        <translation>一个节点，一个持有者</translation>
    </message>
    <message>
        <source>A lock lets one client at a time do a piece of work; that client is &quot;inside&quot;. ZooKeeper handles one request at a time, and a name can exist only once. That is enough for a lock. Every client runs the script that you see: acquire takes the lock, and release gives it back.</source>
        <translation>锁让同一时刻只有一个客户端能做某项工作，我们称该客户端“在临界区内”。ZooKeeper 一次只处理一个请求，而且同一个名称只能存在一份。凭这两点就足以实现锁。每个客户端都运行你看到的这段脚本：acquire 获取锁，release 归还锁。</translation>
    </message>
    <message>
        <source>B&apos;s create fails with NodeExists. B sets a watch, the dashed line, which asks the server to tell it once when the node changes. Then B sleeps in zk.wait.</source>
        <translation>B 的 create 因 NodeExists 而失败。B 设置了一个监听（图中的虚线），请服务器在节点变化时通知它一次。然后 B 在 zk.wait 中休眠。</translation>
    </message>
    <message>
        <source>A deletes the node, and that fires the watch. B wakes, goes round its loop, and this time its create succeeds.</source>
        <translation>A 删除节点，触发了监听。B 被唤醒，再循环一次，这次它的 create 成功了。</translation>
    </message>
    <message>
        <source>Read line 8. What does it ask the server?</source>
        <translation>读一读第 8 行。它向服务器询问了什么？</translation>
    </message>
    <message>
        <source>The node exists whoever has created it.</source>
        <translation>无论是谁创建的，节点都存在。</translation>
    </message>
    <message>
        <source>Let A acquire, and then B.</source>
        <translation>先让 A 获取，再让 B 获取。</translation>
    </message>
    <message>
        <source>Edit the script so that a client enters only if its own create has succeeded. Then press Check.</source>
        <translation>修改脚本，让客户端只在自己的 create 成功时才进入。然后点击“检查”。</translation>
    </message>
    <message>
        <source>A call that fails returns nil, and Lua&apos;s &quot;if&quot; takes nil for false.</source>
        <translation>失败的调用会返回 nil，而 Lua 的“if”把 nil 当作假。</translation>
    </message>
    <message>
        <source>Line 7 keeps the result of the create in a variable that nothing uses.</source>
        <translation>第 7 行把 create 的结果存进了一个没有用到的变量。</translation>
    </message>
    <message>
        <source>Change line 8 to: if created then return lock end</source>
        <translation>把第 8 行改为：if created then return lock end</translation>
    </message>
    <message>
        <source>The server puts all creates in one order, so only one can succeed. The others do not poll: they sleep until a watch fires.</source>
        <translation>服务器把所有 create 排成唯一的顺序，所以只有一个能成功。其他客户端不会轮询，而是休眠到监听触发为止。</translation>
    </message>
    <message>
        <source>Why lock at all</source>
        <translation>为什么需要锁</translation>
    </message>
    <message>
        <source>A shop has a stock of 10 in a database. To sell one, a client reads the stock as it enters, and later writes it back one lower. Here the lock is switched off, so every acquire returns at once.</source>
        <translation>一家商店的数据库中记着 10 件库存。要卖出一件，客户端会在进入时读取库存，稍后减一再写回。这里锁被关掉了，所以每次 acquire 都立即返回。</translation>
    </message>
    <message>
        <source>A reads 10 and writes 9.</source>
        <translation>A 读到 10，写入 9。</translation>
    </message>
    <message>
        <source>B reads 9 and writes 8. While the clients happen to take turns, all is well.</source>
        <translation>B 读到 9，写入 8。只要客户端碰巧轮流操作，就一切正常。</translation>
    </message>
    <message>
        <source>Make the database lose a sale.</source>
        <translation>让数据库漏记一笔销售。</translation>
    </message>
    <message>
        <source>When does a client read the stock, and when does it write?</source>
        <translation>客户端何时读取库存，又在何时写入？</translation>
    </message>
    <message>
        <source>What if two clients read the same number?</source>
        <translation>如果两个客户端读到同一个数字会怎样？</translation>
    </message>
    <message>
        <source>Let A and B acquire, and only then let each sell one.</source>
        <translation>先让 A 和 B 都获取，然后再让它们各卖出一件。</translation>
    </message>
    <message>
        <source>There were {sales} sales, and yet the stock is {stock}. One write replaced another that it had never seen. That is a lost update.</source>
        <translation>卖出了 {sales} 件，库存却是 {stock}。一次写入覆盖了它从未见过的另一次写入。这就是丢失更新。</translation>
    </message>
    <message>
        <source>Make the clients use the lock, and press Check.</source>
        <translation>让客户端使用锁，然后点击“检查”。</translation>
    </message>
    <message>
        <source>Why does acquire return at once?</source>
        <translation>为什么 acquire 会立即返回？</translation>
    </message>
    <message>
        <source>Line 6 leaves early, depending on a variable.</source>
        <translation>第 6 行会根据一个变量提前返回。</translation>
    </message>
    <message>
        <source>Change line 3 to: local useLock = true</source>
        <translation>把第 3 行改为：local useLock = true</translation>
    </message>
    <message>
        <source>Now a client reads and writes while nobody else is inside, so every sale counts.</source>
        <translation>现在客户端读写时，临界区内没有别人，所以每笔销售都会被记下。</translation>
    </message>
    <message>
        <source>The holder crashes</source>
        <translation>持有者崩溃</translation>
    </message>
    <message>
        <source>A client that crashes never calls release. But each client has a session, which it keeps alive with heartbeats. If the server hears nothing for the session timeout, 5 s here, the session expires, and the server deletes its ephemeral nodes. Persistent nodes stay.</source>
        <translation>崩溃的客户端永远不会调用 release。不过每个客户端都有一个会话，靠心跳来维持。如果服务器在会话超时时间（这里是 5 秒）内没有收到任何消息，会话就会过期，服务器会删除它的临时节点。持久节点则会保留。</translation>
    </message>
    <message>
        <source>A is inside and B waits. The node is marked as belonging to A&apos;s session.</source>
        <translation>A 在临界区内，B 在等待。节点上标明了它属于 A 的会话。</translation>
    </message>
    <message>
        <source>A crashes, and its session counts down. When it expires, the server deletes the node, the watch fires, and B gets in.</source>
        <translation>A 崩溃了，它的会话开始倒计时。会话过期时，服务器删除节点，监听触发，B 得以进入。</translation>
    </message>
    <message>
        <source>Leave a client waiting for ever.</source>
        <translation>让一个客户端永远等下去。</translation>
    </message>
    <message>
        <source>Look at the node in the tree. Whose is it?</source>
        <translation>看看树中的节点。它属于谁？</translation>
    </message>
    <message>
        <source>What removes a node if its creator cannot?</source>
        <translation>如果创建者无法移除节点，靠什么来移除？</translation>
    </message>
    <message>
        <source>Let A and B acquire. Then crash A, and wait for the countdown.</source>
        <translation>让 A 和 B 获取。然后让 A 崩溃，等待倒计时结束。</translation>
    </message>
    <message>
        <source>The node was persistent, so it outlived the session. Now only a person can delete it, and until then nobody gets the lock.</source>
        <translation>这是持久节点，所以会话结束后它依然存在。现在只能人工删除它，在此之前谁也拿不到锁。</translation>
    </message>
    <message>
        <source>Make the lock survive a crash.</source>
        <translation>让这把锁经得起崩溃。</translation>
    </message>
    <message>
        <source>The node must not outlive its creator&apos;s session.</source>
        <translation>节点必须随创建者的会话一起消失。</translation>
    </message>
    <message>
        <source>Look at the options of the create on line 7.</source>
        <translation>看看第 7 行 create 的选项。</translation>
    </message>
    <message>
        <source>Write ephemeral = true.</source>
        <translation>写上 ephemeral = true。</translation>
    </message>
    <message>
        <source>An ephemeral node frees the lock after a crash, but only once the session timeout has passed. A short timeout frees it sooner, and also throws out healthy clients that pause.</source>
        <translation>临时节点能在崩溃后释放锁，但要等到会话超时之后。超时越短，释放越快，但也会把只是暂时停顿的健康客户端踢出去。</translation>
    </message>
    <message>
        <source>Standing in line</source>
        <translation>排队</translation>
    </message>
    <message>
        <source>A creates lock-0000000000 and lists the children with getChildren. Nothing is ahead of it, so it is inside.</source>
        <translation>A 创建 lock-0000000000，并用 getChildren 列出子节点。它前面没有节点，于是进入临界区。</translation>
    </message>
    <message>
        <source>B and C get the next numbers. Each watches only the node just ahead of its own.</source>
        <translation>B 和 C 得到后续的序号。它们各自只监听紧挨在自己前面的节点。</translation>
    </message>
    <message>
        <source>Only B wakes. It lists the children again, finds itself first, and enters.</source>
        <translation>只有 B 被唤醒。它再次列出子节点，发现自己排在第一，于是进入。</translation>
    </message>
    <message>
        <source>A line has gone missing from this script. Get two clients inside at once.</source>
        <translation>这段脚本少了一行。请让两个客户端同时进入临界区。</translation>
    </message>
    <message>
        <source>Watch the answer to getChildren, or look at the variable &quot;names&quot;.</source>
        <translation>留意 getChildren 的响应，或者看看变量“names”。</translation>
    </message>
    <message>
        <source>ZooKeeper does not promise any order of the children.</source>
        <translation>ZooKeeper 不保证子节点的任何顺序。</translation>
    </message>
    <message>
        <source>The list came in an order that the client did not expect, and it took itself for the first. getChildren promises no order.</source>
        <translation>列表的顺序出乎客户端的预料，它误以为自己排在第一。getChildren 不保证顺序。</translation>
    </message>
    <message>
        <source>Put the missing step back.</source>
        <translation>把缺少的步骤补回去。</translation>
    </message>
    <message>
        <source>nameBefore relies on something about the list.</source>
        <translation>nameBefore 依赖于列表的某个性质。</translation>
    </message>
    <message>
        <source>Lua&apos;s table.sort puts a list in order.</source>
        <translation>Lua 的 table.sort 可以给列表排序。</translation>
    </message>
    <message>
        <source>After line 8, add: table.sort(names)</source>
        <translation>在第 8 行之后添加：table.sort(names)</translation>
    </message>
    <message>
        <source>The numbers have a fixed width, so names with the same prefix sort in the order of arrival. First come, first served.</source>
        <translation>序号的宽度是固定的，所以前缀相同的名称排序后就是到达的顺序。先到先得。</translation>
    </message>
    <message>
        <source>The herd</source>
        <translation>羊群效应</translation>
    </message>
    <message>
        <source>Every watch that fires wakes a client, which then sends more requests. Here is the single node again, with five clients. When one change wakes many clients although only one can go on, that is called the herd effect.</source>
        <translation>每个触发的监听都会唤醒一个客户端，而它随后会发送更多请求。这里又回到单个节点，有五个客户端。一次变化唤醒了许多客户端，却只有一个能继续，这就叫羊群效应。</translation>
    </message>
    <message>
        <source>A is inside. The other four all watch the same node.</source>
        <translation>A 在临界区内。其余四个都在监听同一个节点。</translation>
    </message>
    <message>
        <source>One delete fires four watches. All four wake and try again. One wins, and three go back to sleep.</source>
        <translation>一次删除触发了四个监听。四个客户端全被唤醒并重试。一个胜出，三个继续休眠。</translation>
    </message>
    <message>
        <source>This queue is fair, but it has a herd too. Wake four clients with one release.</source>
        <translation>这个队列是公平的，但同样有羊群效应。请用一次释放唤醒四个客户端。</translation>
    </message>
    <message>
        <source>Follow the dashed lines. What do the waiters watch?</source>
        <translation>顺着虚线看。等待者在监听什么？</translation>
    </message>
    <message>
        <source>A herd needs many waiters at the same moment.</source>
        <translation>羊群效应需要同一时刻有许多等待者。</translation>
    </message>
    <message>
        <source>Let all five acquire, and then let A release.</source>
        <translation>让五个客户端都获取，然后让 A 释放。</translation>
    </message>
    <message>
        <source>One release woke {herd} clients, and only one of them could enter. With n waiters, getting everyone through takes about n²/2 wake-ups.</source>
        <translation>一次释放唤醒了 {herd} 个客户端，其中却只有一个能进入。若有 n 个等待者，让它们全部通过大约需要 n²/2 次唤醒。</translation>
    </message>
    <message>
        <source>Make each release wake one client only.</source>
        <translation>让每次释放只唤醒一个客户端。</translation>
    </message>
    <message>
        <source>Whose departure matters to a waiter?</source>
        <translation>对等待者来说，谁的离开才重要？</translation>
    </message>
    <message>
        <source>Take the watch off the children, and put it on the node in &quot;ahead&quot;. zk.getData can set one, and returns nil if the node has gone.</source>
        <translation>去掉对子节点列表的监听，改为监听“ahead”中的节点。zk.getData 可以设置监听，并在节点已消失时返回 nil。</translation>
    </message>
    <message>
        <source>Remove {watch = true} from line 8, and change line 13 to: if zk.getData(ahead, {watch = true}) then zk.wait() end</source>
        <translation>从第 8 行删去 {watch = true}，并把第 13 行改为：if zk.getData(ahead, {watch = true}) then zk.wait() end</translation>
    </message>
    <message>
        <source>Now a release wakes one client, however long the queue is. Simulate can measure the difference on a real server.</source>
        <translation>现在无论队列多长，一次释放都只唤醒一个客户端。可以用“模拟”在真实服务器上测出差别。</translation>
    </message>
    <message>
        <source>The missed wake-up</source>
        <translation>错过的唤醒</translation>
    </message>
    <message>
        <source>B lists the children, sees A&apos;s node, and then watches it.</source>
        <translation>B 列出子节点，看到 A 的节点，然后监听它。</translation>
    </message>
    <message>
        <source>The delete comes after the watch, so B hears of it.</source>
        <translation>删除发生在设置监听之后，所以 B 收到了通知。</translation>
    </message>
    <message>
        <source>Leave B asleep although the lock is free. Here you move each message yourself, with Send and Receive.</source>
        <translation>让 B 在锁空闲时仍然休眠。这里由你用“发送”和“接收”亲手传递每条消息。</translation>
    </message>
    <message>
        <source>What does line 13 return if the node has gone, and who looks at that?</source>
        <translation>如果节点已消失，第 13 行会返回什么？又有谁检查这个返回值？</translation>
    </message>
    <message>
        <source>The release must fall between B&apos;s getChildren and its getData.</source>
        <translation>释放必须发生在 B 的 getChildren 和 getData 之间。</translation>
    </message>
    <message>
        <source>Get A inside. Move B until getData is on its way. Let A release and send its delete. Only then send B&apos;s getData.</source>
        <translation>让 A 进入临界区。推进 B，直到 getData 已在途中。让 A 释放并发送它的 delete。之后再发送 B 的 getData。</translation>
    </message>
    <message>
        <source>The node had gone, so no watch was set, and the client went to sleep all the same. No event will ever come.</source>
        <translation>节点已经消失，所以监听没有设上，客户端却照样进入了休眠。再也不会有事件到来。</translation>
    </message>
    <message>
        <source>Make a client sleep only if its watch has been set.</source>
        <translation>让客户端只在监听设置成功时才休眠。</translation>
    </message>
    <message>
        <source>What should a client do if the node ahead has gone already?</source>
        <translation>如果前一个节点已经消失，客户端该怎么做？</translation>
    </message>
    <message>
        <source>zk.getData returns nil for a missing node. The loop can then just go round again.</source>
        <translation>节点不存在时，zk.getData 返回 nil。这时再循环一次即可。</translation>
    </message>
    <message>
        <source>Replace lines 13 and 14 with: if zk.getData(ahead, {watch = true}) then zk.wait() end</source>
        <translation>把第 13 和 14 行替换为：if zk.getData(ahead, {watch = true}) then zk.wait() end</translation>
    </message>
    <message>
        <source>Reading the node and setting the watch are one request, so nothing can fall between them. Its answer must decide whether to sleep.</source>
        <translation>读取节点和设置监听是同一个请求，所以中间插不进任何操作。是否休眠，必须由它的响应来决定。</translation>
    </message>
    <message>
        <source>The waiter crashes</source>
        <translation>等待者崩溃</translation>
    </message>
    <message>
        <source>When the node ahead goes, it is tempting to enter at once and save a request. This script does so. Taking the lock without listing again is a mistake that is found in published tutorials.</source>
        <translation>前一个节点消失时，很容易想立即进入，省下一个请求。这段脚本就是这么做的。不重新列出子节点就拿锁是个错误，连公开发表的教程里也能见到。</translation>
    </message>
    <message>
        <source>A is inside. B watches A&apos;s node, and C watches B&apos;s.</source>
        <translation>A 在临界区内。B 监听 A 的节点，C 监听 B 的节点。</translation>
    </message>
    <message>
        <source>B wakes and enters without another request. This time it was right.</source>
        <translation>B 被唤醒，没有再发请求就进入了。这一次它是对的。</translation>
    </message>
    <message>
        <source>Get two clients inside at once.</source>
        <translation>让两个客户端同时进入临界区。</translation>
    </message>
    <message>
        <source>Does the node ahead always belong to the holder?</source>
        <translation>前一个节点一定属于持有者吗？</translation>
    </message>
    <message>
        <source>A waiter&apos;s node can go too.</source>
        <translation>等待者的节点也可能消失。</translation>
    </message>
    <message>
        <source>Let A, B and C acquire. Then crash B, and wait for the countdown.</source>
        <translation>让 A、B 和 C 获取。然后让 B 崩溃，等待倒计时结束。</translation>
    </message>
    <message>
        <source>The node ahead went, but it was a waiter&apos;s. An event says that something has changed, and not that it is your turn.</source>
        <translation>前一个节点消失了，但它属于一个等待者。事件只说明有东西变了，并不说明轮到你了。</translation>
    </message>
    <message>
        <source>Make a client that wakes look again.</source>
        <translation>让被唤醒的客户端重新查看一次。</translation>
    </message>
    <message>
        <source>Which line lets a client in without proof?</source>
        <translation>哪一行不经确认就放客户端进入？</translation>
    </message>
    <message>
        <source>The loop already knows how to list the children again.</source>
        <translation>循环本来就会重新列出子节点。</translation>
    </message>
    <message>
        <source>Delete line 14, the second &quot;return me&quot;.</source>
        <translation>删除第 14 行，即第二个“return me”。</translation>
    </message>
    <message>
        <source>A watch is only a reason to look again. Only a fresh listing proves that nobody is ahead.</source>
        <translation>监听只是提醒你再看一次。只有重新列出子节点，才能证明前面没有别人。</translation>
    </message>
    <message>
        <source>Readers and writers</source>
        <translation>读者与写者</translation>
    </message>
    <message>
        <source>Clients that only read can be inside together, but a writer must be alone. Both kinds stand in one queue, with R or W in their names. A reader waits for earlier writers, and a writer for everything earlier. Curator&apos;s InterProcessReadWriteLock works like this.</source>
        <translation>只读的客户端可以同时在临界区内，但写者必须独占。两类客户端排在同一个队列中，名称里分别带有 R 或 W。读者等待排在前面的写者，写者则等待前面的所有节点。Curator 的 InterProcessReadWriteLock 就是这样工作的。</translation>
    </message>
    <message>
        <source>No writer is ahead of either reader, so both are inside.</source>
        <translation>两个读者前面都没有写者，所以它们都在临界区内。</translation>
    </message>
    <message>
        <source>C wants to write. It waits for the readers, and watches the last of them.</source>
        <translation>C 想要写入。它等待这些读者，并监听其中最后一个。</translation>
    </message>
    <message>
        <source>When both readers have left, C is inside alone.</source>
        <translation>两个读者都离开后，C 独自进入临界区。</translation>
    </message>
    <message>
        <source>Get a writer inside together with someone else.</source>
        <translation>让一个写者与其他客户端同时在临界区内。</translation>
    </message>
    <message>
        <source>Line 15 decides which earlier nodes block a client.</source>
        <translation>第 15 行决定前面的哪些节点会阻塞客户端。</translation>
    </message>
    <message>
        <source>Is the rule the same for a reader and for a writer?</source>
        <translation>读者和写者的规则一样吗？</translation>
    </message>
    <message>
        <source>Let A acquire to read, and then B to write.</source>
        <translation>先让 A 获取读锁，再让 B 获取写锁。</translation>
    </message>
    <message>
        <source>The writer looked only for earlier writers, so it walked in on a reader.</source>
        <translation>写者只查找了前面的写者，结果在读者还在时就闯了进去。</translation>
    </message>
    <message>
        <source>Make a writer wait for every earlier node, and keep the readers sharing.</source>
        <translation>让写者等待前面的每一个节点，同时让读者仍能共享。</translation>
    </message>
    <message>
        <source>The variable &quot;mode&quot; is &quot;read&quot; or &quot;write&quot;.</source>
        <translation>变量“mode”的值是 &quot;read&quot; 或 &quot;write&quot;。</translation>
    </message>
    <message>
        <source>An earlier node blocks if we write, or if it writes.</source>
        <translation>只要我们要写，或者前面的节点要写，该节点就会阻塞我们。</translation>
    </message>
    <message>
        <source>Change line 15 to: if mode == &quot;write&quot; or name:find(&quot;%-W%-&quot;) then</source>
        <translation>把第 15 行改为：if mode == &quot;write&quot; or name:find(&quot;%-W%-&quot;) then</translation>
    </message>
    <message>
        <source>Readers share, and a reader that comes after a waiting writer waits too. So a stream of readers cannot keep a writer out.</source>
        <translation>读者可以共享，而排在等待中的写者之后的读者也要等待。所以即使读者源源不断，也不会把写者一直挡在外面。</translation>
    </message>
    <message>
        <source>Sorting</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>These names begin with the client&apos;s host, which helps a person who looks at the tree. The sequence number comes at the end. This script sorts the names as they are.</source>
        <translation>这些名称以客户端的主机名开头，方便人查看节点树。序号在末尾。这段脚本直接按名称原样排序。</translation>
    </message>
    <message>
        <source>host-A came first and sorts first, so B waits.</source>
        <translation>host-A 先到，排序也在最前，所以 B 等待。</translation>
    </message>
    <message>
        <source>B enters. A test in which the clients come in this order passes every time.</source>
        <translation>B 进入了。只要客户端按这个顺序到来，测试每次都会通过。</translation>
    </message>
    <message>
        <source>Get two writers inside at once.</source>
        <translation>让两个写者同时进入临界区。</translation>
    </message>
    <message>
        <source>Which part of a name decides its place in the sorted list?</source>
        <translation>名称的哪一部分决定了它排序后的位置？</translation>
    </message>
    <message>
        <source>Does the client that came first always sort first?</source>
        <translation>先到的客户端总是排在最前吗？</translation>
    </message>
    <message>
        <source>Let B acquire to write, and then A.</source>
        <translation>先让 B 获取写锁，再让 A 获取写锁。</translation>
    </message>
    <message>
        <source>The later client sorted first because of its host&apos;s name, and so both believed that they were first.</source>
        <translation>后到的客户端因为主机名而排到了最前，于是两者都以为自己是第一个。</translation>
    </message>
    <message>
        <source>Sort the queue in the order of arrival.</source>
        <translation>让队列按到达顺序排序。</translation>
    </message>
    <message>
        <source>Only one part of a name says when its client came.</source>
        <translation>名称中只有一部分能说明客户端是何时到的。</translation>
    </message>
    <message>
        <source>table.sort takes a function that compares two items. There is one at the end of the script.</source>
        <translation>table.sort 可以接受一个比较两个元素的函数。脚本末尾就有一个。</translation>
    </message>
    <message>
        <source>Change line 11 to: table.sort(names, byNumber)</source>
        <translation>把第 11 行改为：table.sort(names, byNumber)</translation>
    </message>
    <message>
        <source>Only the number says who came first. Curator&apos;s names begin with a random id, so it too must sort by the number alone.</source>
        <translation>只有序号能说明谁先到。Curator 的名称以随机 ID 开头，所以它也必须只按序号排序。</translation>
    </message>
    <message>
        <source>Re-entering</source>
        <translation>重入</translation>
    </message>
    <message>
        <source>A function that holds a lock may call another that takes the same lock. To the server, that is just one more request. Curator&apos;s InterProcessMutex allows it, and is called re-entrant. Its InterProcessSemaphoreMutex does not, and neither does this script.</source>
        <translation>持有锁的函数可能会调用另一个获取同一把锁的函数。对服务器来说，这只是又一个请求。Curator 的 InterProcessMutex 允许这样做，称为可重入。它的 InterProcessSemaphoreMutex 不允许，这段脚本也不允许。</translation>
    </message>
    <message>
        <source>A is inside and B waits. Each client has its own variable &quot;depth&quot;, which counts its acquires.</source>
        <translation>A 在临界区内，B 在等待。每个客户端都有自己的变量“depth”，用来记录获取的次数。</translation>
    </message>
    <message>
        <source>A&apos;s depth is back at 0, so it deletes the node, and B enters.</source>
        <translation>A 的 depth 回到了 0，于是它删除节点，B 进入。</translation>
    </message>
    <message>
        <source>Make a client wait for ever, with no help from anyone else.</source>
        <translation>不借助其他客户端，让一个客户端永远等下去。</translation>
    </message>
    <message>
        <source>Does a create know who has made the node that is in its way?</source>
        <translation>create 知道挡住它的节点是谁创建的吗？</translation>
    </message>
    <message>
        <source>Who would have to release?</source>
        <translation>该由谁来释放？</translation>
    </message>
    <message>
        <source>Let A acquire, and then acquire again.</source>
        <translation>让 A 获取，然后再获取一次。</translation>
    </message>
    <message>
        <source>The client waits for a node that only it can delete. Its session is healthy, so no timeout will ever end this.</source>
        <translation>客户端在等待一个只有它自己才能删除的节点。它的会话是健康的，所以永远不会因超时而结束。</translation>
    </message>
    <message>
        <source>Let a holder acquire again.</source>
        <translation>让持有者能够再次获取。</translation>
    </message>
    <message>
        <source>The client can tell that it holds already, without asking the server.</source>
        <translation>客户端不必询问服务器，就能知道自己已经持有锁。</translation>
    </message>
    <message>
        <source>After line 8, depth is more than 1 only in a second acquire.</source>
        <translation>第 8 行之后，只有再次获取时 depth 才会大于 1。</translation>
    </message>
    <message>
        <source>After line 8, add: if depth &gt; 1 then return lock end</source>
        <translation>在第 8 行之后添加：if depth &gt; 1 then return lock end</translation>
    </message>
    <message>
        <source>A re-entrant lock counts in the client, and the server never hears of the second acquire. The node goes when every acquire has had its release.</source>
        <translation>可重入锁在客户端计数，服务器根本不知道有第二次获取。等每次获取都有了对应的释放，节点才会消失。</translation>
    </message>
    <message>
        <source>The lost reply</source>
        <translation>丢失的响应</translation>
    </message>
    <message>
        <source>When a connection breaks, a call returns nil and &quot;ConnectionLoss&quot;, and the session lives on. The client cannot know whether the server carried out its request. This queue simply tries each call again.</source>
        <translation>连接断开时，调用会返回 nil 和 &quot;ConnectionLoss&quot;，而会话依然存活。客户端无从知道服务器是否执行了它的请求。这个队列只是简单地重试每个调用。</translation>
    </message>
    <message>
        <source>Each name begins with its client&apos;s unique id. Otherwise this is the queue that you know.</source>
        <translation>每个名称都以其客户端的唯一 ID 开头。除此之外，这就是你熟悉的那个队列。</translation>
    </message>
    <message>
        <source>While no reply is lost, it works.</source>
        <translation>只要没有响应丢失，它就能正常工作。</translation>
    </message>
    <message>
        <source>Leave a client waiting for ever, although nobody is inside. Move each message yourself.</source>
        <translation>让一个客户端在临界区无人时也永远等下去。请亲手传递每条消息。</translation>
    </message>
    <message>
        <source>Which call does harm if it is carried out twice?</source>
        <translation>哪个调用执行两次会造成危害？</translation>
    </message>
    <message>
        <source>Break the connection after the server has acted, and before the reply arrives.</source>
        <translation>在服务器执行之后、响应到达之前断开连接。</translation>
    </message>
    <message>
        <source>Let A acquire, and send its create. Then break its connection, and move its remaining messages.</source>
        <translation>让 A 获取，并发送它的 create。然后断开它的连接，再传递它剩余的消息。</translation>
    </message>
    <message>
        <source>The first create had succeeded, and the second made another node. The client waits behind its own orphan. Its session is alive, so the orphan stays, and all later clients are stuck too.</source>
        <translation>第一次 create 其实已经成功，第二次又创建了一个节点。客户端排在自己的孤儿节点后面等待。它的会话还活着，所以孤儿节点一直存在，后来的客户端也全被卡住。</translation>
    </message>
    <message>
        <source>After a failed create, find out whether it has happened.</source>
        <translation>create 失败后，查明它是否已经生效。</translation>
    </message>
    <message>
        <source>The client does not know its node&apos;s number. What does it know of the name?</source>
        <translation>客户端不知道自己节点的序号。关于名称，它知道些什么？</translation>
    </message>
    <message>
        <source>The script has a function that nothing calls.</source>
        <translation>脚本里有一个从未被调用的函数。</translation>
    </message>
    <message>
        <source>After line 8, add: me = me or findMine(path)</source>
        <translation>在第 8 行之后添加：me = me or findMine(path)</translation>
    </message>
    <message>
        <source>That is why Curator&apos;s names begin with _c_ and a random id: after a lost reply, the client can look for its own node.</source>
        <translation>这就是 Curator 的名称以 _c_ 和随机 ID 开头的原因：响应丢失后，客户端可以查找自己的节点。</translation>
    </message>
    <message>
        <source>The frozen holder</source>
        <translation>冻结的持有者</translation>
    </message>
    <message>
        <source>A process can freeze for longer than its session lasts, and then carry on as if it still held. No lock can prevent that, so the database must. Each holder shows it a fencing token, and it refuses a token that is lower than the highest it has seen.</source>
        <translation>进程冻结的时间可能超过会话的存活时间，之后它又继续运行，仿佛仍持有锁。任何锁都防不住这种情况，所以必须由数据库来防。每个持有者都向数据库出示防护令牌，令牌若低于数据库见过的最大值，就会被拒绝。</translation>
    </message>
    <message>
        <source>A is inside, and has read a stock of 10. The second result of acquire is its token.</source>
        <translation>A 在临界区内，读到的库存是 10。acquire 的第二个返回值就是它的令牌。</translation>
    </message>
    <message>
        <source>Let a client that has lost the lock overwrite its successor&apos;s sale.</source>
        <translation>让一个已失去锁的客户端覆盖后继者的销售记录。</translation>
    </message>
    <message>
        <source>Compare the tokens that the clients get.</source>
        <translation>比较一下各客户端拿到的令牌。</translation>
    </message>
    <message>
        <source>A frozen client does not hear that its session has expired.</source>
        <translation>冻结的客户端不会得知自己的会话已过期。</translation>
    </message>
    <message>
        <source>Let A and B acquire. Freeze A, and wait for the countdown. Let B sell one. Then resume A, and let it sell.</source>
        <translation>让 A 和 B 获取。冻结 A，等待倒计时结束。让 B 卖出一件。然后恢复 A，让它也卖出一件。</translation>
    </message>
    <message>
        <source>There were {sales} sales, and the stock is {stock}. Every holder had the same token, so the database could not tell the old holder from the new.</source>
        <translation>卖出了 {sales} 件，库存是 {stock}。每个持有者的令牌都相同，所以数据库分不清新旧持有者。</translation>
    </message>
    <message>
        <source>Give each holder a higher token than the one before.</source>
        <translation>让每个持有者的令牌都比前一个的大。</translation>
    </message>
    <message>
        <source>czxid is the number of the transaction that created the node, and those numbers only rise.</source>
        <translation>czxid 是创建该节点的事务的编号，这些编号只增不减。</translation>
    </message>
    <message>
        <source>Change line 10 to: return lock, stat.czxid</source>
        <translation>把第 10 行改为：return lock, stat.czxid</translation>
    </message>
    <message>
        <source>The frozen client still believes that it holds, but the database refuses its write. Fencing works only if the protected resource checks the token.</source>
        <translation>冻结过的客户端仍以为自己持有锁，但数据库拒绝了它的写入。只有受保护的资源检查令牌，防护才会生效。</translation>
    </message>
    <message>
        <source>Deadlock</source>
        <translation>死锁</translation>
    </message>
    <message>
        <source>Here each client needs two locks, accounts and orders, and keeps the first while it waits for the second. A asks for accounts first, and B for orders.</source>
        <translation>这里每个客户端都需要 accounts 和 orders 两把锁，并且在等待第二把时不放开第一把。A 先请求 accounts，B 先请求 orders。</translation>
    </message>
    <message>
        <source>A gets both locks before B starts.</source>
        <translation>A 在 B 开始之前就拿到了两把锁。</translation>
    </message>
    <message>
        <source>B waits for orders, and gets both when A has left.</source>
        <translation>B 等待 orders，并在 A 离开后拿到两把锁。</translation>
    </message>
    <message>
        <source>Leave both clients waiting for ever. Move each message yourself.</source>
        <translation>让两个客户端都永远等下去。请亲手传递每条消息。</translation>
    </message>
    <message>
        <source>What if each has one lock?</source>
        <translation>如果它们各持有一把锁会怎样？</translation>
    </message>
    <message>
        <source>Stop A after its first create.</source>
        <translation>在 A 的第一次 create 之后让它停下。</translation>
    </message>
    <message>
        <source>Let A and B acquire. Send the first create of each. Then move all remaining messages.</source>
        <translation>让 A 和 B 获取。发送各自的第一个 create。然后传递所有剩余的消息。</translation>
    </message>
    <message>
        <source>Each holds what the other waits for. ZooKeeper sees two healthy sessions and does nothing. The monitor shows such a cycle as a possible deadlock.</source>
        <translation>双方都持有对方在等的锁。ZooKeeper 看到的是两个健康的会话，因此什么也不做。监控器会把这样的环显示为可能的死锁。</translation>
    </message>
    <message>
        <source>Prevent the deadlock, and still take both locks.</source>
        <translation>避免死锁，同时仍要获取两把锁。</translation>
    </message>
    <message>
        <source>A cycle needs two clients that disagree about something.</source>
        <translation>要形成环，两个客户端必定在某件事上不一致。</translation>
    </message>
    <message>
        <source>Any fixed order will do, such as that of the alphabet.</source>
        <translation>任何固定的顺序都可以，比如字母顺序。</translation>
    </message>
    <message>
        <source>After line 6, add: table.sort(needed)</source>
        <translation>在第 6 行之后添加：table.sort(needed)</translation>
    </message>
    <message>
        <source>If everyone takes locks in one order, whoever has the first can always get the second. Curator&apos;s InterProcessMultiLock does not sort for you; Lockscope&apos;s MultiLock does.</source>
        <translation>如果大家都按同一顺序获取锁，拿到第一把的就总能拿到第二把。Curator 的 InterProcessMultiLock 不会替你排序，Lockscope 的 MultiLock 则会。</translation>
    </message>
    <message>
        <source>Write your own</source>
        <translation>自己动手写</translation>
    </message>
    <message>
        <source>You now know every part of a read/write lock. Write one from an empty page. It must keep a writer alone, let readers share, serve clients in the order of arrival, and survive a crash. The Calls tab lists what a script can use.</source>
        <translation>现在你已经了解了读写锁的每个部分。请从零开始写一个。它必须让写者独占、让读者共享、按到达顺序服务客户端，并且经得起崩溃。“调用”标签页列出了脚本可以使用的调用。</translation>
    </message>
    <message>
        <source>Start with the queue, and get it to load. Check then tells you what is wrong, one failure at a time.</source>
        <translation>先从队列写起，让脚本能够加载。之后“检查”会告诉你哪里有错，每次指出一处。</translation>
    </message>
    <message>
        <source>Put R or W in each name, before the number. Sort by the last ten characters.</source>
        <translation>在每个名称的序号之前加上 R 或 W。按最后十个字符排序。</translation>
    </message>
    <message>
        <source>A reader is blocked by the last earlier writer, and a writer by the last earlier node. Watch that node, sleep if it exists, and list again.</source>
        <translation>阻塞读者的是它前面最后一个写者，阻塞写者的是它前面最后一个节点。监听该节点，若它存在就休眠，然后重新列出子节点。</translation>
    </message>
    <message>
        <source>Lesson 8 has a whole lock of this kind.</source>
        <translation>第 8 课有一把完整的此类锁。</translation>
    </message>
    <message>
        <source>That is the read/write lock of ZooKeeper&apos;s recipes, and in essence Curator&apos;s InterProcessReadWriteLock. Save your script, and run it on real threads in Simulate.</source>
        <translation>这就是 ZooKeeper 官方方案中的读写锁，本质上也就是 Curator 的 InterProcessReadWriteLock。保存你的脚本，到“模拟”中用真实线程运行它吧。</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>自由练习</translation>
    </message>
    <message>
        <source>Choose a recipe or write one, and make any move. Check searches every schedule for you.</source>
        <translation>选择或编写一个方案，然后随意操作。“检查”会替你搜索每一种调度。</translation>
    </message>
    <message>
        <source>A calls zk.create. The name was free, so the call succeeds, acquire returns, and A is inside. The badge on the node shows who created it.</source>
        <translation>A 调用 zk.create。这个名字没有被占用，所以调用成功，acquire 返回，A 进入临界区。节点上的徽标表示它的创建者。</translation>
    </message>
    <message>
        <source>The second client&apos;s create failed, but it saw that the node exists and took it for its own. Only the result of the create says who has won.</source>
        <translation>第二个客户端的 create 失败了，但它看到节点存在，就把节点当成了自己的。只有 create 的结果才能说明谁赢了。</translation>
    </message>
    <message>
        <source>With one node, the quickest client wins and not the one that has waited longest. In a fair lock, each client creates a sequential node: the server appends a rising number to its name. The lowest number holds. InterProcessMutex, in the Java library Curator, is such a queue.</source>
        <translation>只用一个节点时，获胜的是最快的客户端，而不是等得最久的。在公平锁中，每个客户端创建一个临时顺序节点：服务器在名字后面加上递增的序号，序号最小者持有锁。Java 库 Curator 中的 InterProcessMutex 就是这样的队列。</translation>
    </message>
    <message>
        <source>Listing the children and setting a watch are two requests, and anything can happen between them. A watch reports only what happens after it has been set, and getData sets none on a node that has gone. This script forgets that, but works in the order that you are about to see.</source>
        <translation>列出子节点和设置监听是两个请求，二者之间什么都可能发生。监听只报告设置之后发生的事，而且 getData 不会在已消失的节点上设置监听。这段脚本忽略了这一点，不过按接下来演示的顺序，它仍能正常工作。</translation>
    </message>
    <message>
        <source>A freezes, and its session expires. B enters with a higher token, and sells one.</source>
        <translation>A 被冻结，它的会话过期。B 带着更大的令牌进入，卖出一件。</translation>
    </message>
    <message>
        <source>A wakes and writes as if it still held. Its token is lower than B&apos;s, so the database refuses.</source>
        <translation>A 醒来后照常写入，好像自己仍持有锁。它的令牌比 B 的小，所以数据库拒绝了这次写入。</translation>
    </message>
    <message>
        <source>Every new node starts at version 0. The Calls tab says what else a stat has.</source>
        <translation>每个新节点的版本都从 0 开始。“调用”页说明了 stat 还有哪些字段。</translation>
    </message>
    <message>
        <source>Define acquire(path, mode) and release(value), where mode is &quot;read&quot; or &quot;write&quot;. Set readers = true to try readers by hand. A writer must be alone, readers must share, the order must be fair, and a crash must not block.</source>
        <translation>定义 acquire(path, mode) 和 release(value)，其中 mode 为 &quot;read&quot; 或 &quot;write&quot;。设置 readers = true 即可手动尝试读者。写者必须独占，读者必须共享，顺序必须公平，崩溃不能造成阻塞。</translation>
    </message>
    <message>
        <source>One line of this script is wrong. Get two clients inside at once.</source>
        <translation>这段脚本有一行是错的。请让两个客户端同时进入临界区。</translation>
    </message>
</context>
<context>
    <name>Lockscope</name>
    <message>
        <source>This connection is read-only, so nothing was changed.</source>
        <translation>此连接是只读的，因此未做任何更改。</translation>
    </message>
    <message>
        <source>the disk took only part of the line</source>
        <translation>磁盘只写入了该行的一部分</translation>
    </message>
    <message>
        <source>The audit log %1 cannot be written: %2.</source>
        <translation>无法写入审计日志 %1：%2。</translation>
    </message>
    <message>
        <source>SSH</source>
        <translation>SSH</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>TLS</source>
        <translation>TLS</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Permission to read</source>
        <translation>读取权限</translation>
    </message>
    <message>
        <source>The server refuses permission to read %1.</source>
        <translation>服务器拒绝读取 %1：没有权限。</translation>
    </message>
    <message>
        <source>The server refuses permission to read %1. The password is wrong, or this user has no access.</source>
        <translation>服务器拒绝读取 %1。密码错误，或此用户没有访问权限。</translation>
    </message>
    <message>
        <source>a profile needs a name.</source>
        <translation>连接配置需要一个名称。</translation>
    </message>
    <message>
        <source>passwords are not stored. Set %1 instead.</source>
        <translation>不会存储密码。请改为设置 %1。</translation>
    </message>
    <message>
        <source>give the user&apos;s name alone, without a password.</source>
        <translation>请只提供用户名，不要带密码。</translation>
    </message>
    <message>
        <source>expected #rrggbb or one of: %1.</source>
        <translation>应为 #rrggbb 或以下之一：%1。</translation>
    </message>
    <message>
        <source>another profile has this name.</source>
        <translation>已有其他连接配置使用此名称。</translation>
    </message>
    <message>
        <source>There is no profile &quot;%1&quot; in %2.</source>
        <translation>%2 中没有连接配置“%1”。</translation>
    </message>
    <message>
        <source>%1 holds now.</source>
        <translation>现在由 %1 持有。</translation>
    </message>
    <message>
        <source>%1 hold now.</source>
        <translation>现在由 %1 持有。</translation>
    </message>
    <message>
        <source>Nobody is known to hold yet.</source>
        <translation>目前尚无已知的持有者。</translation>
    </message>
    <message>
        <source>Nobody leads yet.</source>
        <translation>目前还没有领导者。</translation>
    </message>
    <message>
        <source>The lock is free now.</source>
        <translation>锁现在空闲。</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>已移除 %1。</translation>
    </message>
    <message>
        <source>Asked %1 to release.</source>
        <translation>已请求 %1 释放。</translation>
    </message>
    <message>
        <source>%1 had already gone. Nothing was deleted.</source>
        <translation>%1 已不存在。未删除任何内容。</translation>
    </message>
    <message>
        <source>The lock has changed hands, and the new holder keeps its node. Nothing was deleted.</source>
        <translation>锁已易主，新持有者的节点得以保留。未删除任何内容。</translation>
    </message>
    <message>
        <source>The path has changed, so the lock may have changed hands. Nothing was deleted.</source>
        <translation>路径已发生变化，锁可能已易主。未删除任何内容。</translation>
    </message>
    <message>
        <source>%1 was waiting, but holds by now. Nothing was deleted.</source>
        <translation>%1 原本在等待，但现已持有锁。未删除任何内容。</translation>
    </message>
    <message>
        <source>The server refused permission. Nothing was deleted.</source>
        <translation>服务器因权限不足而拒绝。未删除任何内容。</translation>
    </message>
    <message>
        <source>Other clients kept creating nodes beside this one, so the guard that spares a successor never held. Nothing was deleted. Try again.</source>
        <translation>其他客户端不断在此节点旁创建节点，因此防止误删后继者的保护条件始终不成立。未删除任何内容。请重试。</translation>
    </message>
    <message>
        <source>The server refused: %1. Nothing was deleted.</source>
        <translation>服务器已拒绝：%1。未删除任何内容。</translation>
    </message>
    <message>
        <source>The connection kept failing, so the outcome is not known. Look at the lock again.</source>
        <translation>连接反复失败，因此结果未知。请重新查看这把锁。</translation>
    </message>
    <message>
        <source>This is not a lock node. Nothing was deleted.</source>
        <translation>这不是锁节点。未删除任何内容。</translation>
    </message>
    <message numerus="yes">
        <source>Removed %1 of %n node(s).</source>
        <translation>
            <numerusform>已移除 %n 个节点中的 %1 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 had gone already.</source>
        <translation>%1 个此前已不存在。</translation>
    </message>
    <message>
        <source>%1 may still be there.</source>
        <translation>%1 个可能仍然存在。</translation>
    </message>
    <message>
        <source>Not tried, because the connection had failed.</source>
        <translation>因连接已失败，未作尝试。</translation>
    </message>
    <message>
        <source>it is larger than 1 MiB.</source>
        <translation>它大于 1 MiB。</translation>
    </message>
    <message>
        <source>SASL is either digest or kerberos.</source>
        <translation>SASL 只能是 digest 或 kerberos。</translation>
    </message>
    <message>
        <source>SASL digest needs a user, and takes no keytab.</source>
        <translation>SASL digest 需要用户名，且不接受 keytab。</translation>
    </message>
    <message>
        <source>Use TLS</source>
        <translation>使用 TLS</translation>
    </message>
    <message>
        <source>TLS, trusting the system&apos;s authorities</source>
        <translation>TLS，信任系统的证书颁发机构</translation>
    </message>
    <message>
        <source>Authorities</source>
        <translation>证书颁发机构</translation>
    </message>
    <message>
        <source>Trust only these: PEM, PKCS#12 or JKS</source>
        <translation>仅信任这些：PEM、PKCS#12 或 JKS</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>证书</translation>
    </message>
    <message>
        <source>The client&apos;s identity: PEM, PKCS#12 or JKS</source>
        <translation>客户端的身份：PEM、PKCS#12 或 JKS</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>私钥</translation>
    </message>
    <message>
        <source>Its key, if that is in another file</source>
        <translation>证书的私钥（如果在另一个文件中）</translation>
    </message>
    <message>
        <source>Do not check the host&apos;s name</source>
        <translation>不检查主机名</translation>
    </message>
    <message>
        <source>Accept a trusted certificate that is for another host</source>
        <translation>接受签发给其他主机的受信任证书</translation>
    </message>
    <message>
        <source>SASL</source>
        <translation>SASL</translation>
    </message>
    <message>
        <source>digest or kerberos</source>
        <translation>digest 或 kerberos</translation>
    </message>
    <message>
        <source>Keytab</source>
        <translation>Keytab</translation>
    </message>
    <message>
        <source>For Kerberos; else the ticket cache is used</source>
        <translation>用于 Kerberos；未指定则使用票据缓存</translation>
    </message>
    <message>
        <source>JAAS file</source>
        <translation>JAAS 文件</translation>
    </message>
    <message>
        <source>Take the SASL login from its Client section</source>
        <translation>从其 Client 段读取 SASL 登录信息</translation>
    </message>
    <message>
        <source>Client properties</source>
        <translation>客户端属性</translation>
    </message>
    <message>
        <source>Take servers and TLS from ZooKeeper&apos;s or Kafka&apos;s properties</source>
        <translation>从 ZooKeeper 或 Kafka 的属性文件读取服务器和 TLS 设置</translation>
    </message>
    <message>
        <source>SSH host</source>
        <translation>SSH 主机</translation>
    </message>
    <message>
        <source>Reach every server through [USER@]HOST</source>
        <translation>通过 [USER@]HOST 访问所有服务器</translation>
    </message>
    <message>
        <source>SSH configuration</source>
        <translation>SSH 配置</translation>
    </message>
    <message>
        <source>Instead of ~/.ssh/config</source>
        <translation>代替 ~/.ssh/config</translation>
    </message>
    <message>
        <source>--%1 needs a value, but it is empty.</source>
        <translation>--%1 需要一个值，但它是空的。</translation>
    </message>
    <message>
        <source>TLS, name not checked</source>
        <translation>TLS，不检查主机名</translation>
    </message>
    <message>
        <source>%1 holds afterwards.</source>
        <translation>之后由 %1 持有。</translation>
    </message>
    <message>
        <source>%1 hold afterwards.</source>
        <translation>之后由 %1 持有。</translation>
    </message>
    <message>
        <source>Who holds next is not known.</source>
        <translation>下一个持有者未知。</translation>
    </message>
    <message>
        <source>Nobody stands by, so there will be no leader.</source>
        <translation>没有备用者，因此将没有领导者。</translation>
    </message>
    <message>
        <source>Nobody waits, so the lock becomes free.</source>
        <translation>没有等待者，因此锁将变为空闲。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message numerus="yes">
        <source>Still connected, so possibly running: %n session(s).</source>
        <translation>
            <numerusform>%n 个会话仍保持连接，因此可能还在运行。</numerusform>
        </translation>
    </message>
    <message>
        <source>These nodes belong to %1 sessions. Check that the process of each has stopped.</source>
        <translation>这些节点属于 %1 个会话。请确认每个会话的进程都已停止。</translation>
    </message>
    <message>
        <source>Remove %1 and %2 from %3?</source>
        <translation>要从 %3 中移除 %1 和 %2 吗？</translation>
    </message>
    <message numerus="yes">
        <source>%n holder(s)</source>
        <translation>
            <numerusform>%n 个持有者</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n waiter(s)</source>
        <translation>
            <numerusform>%n 个等待者</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lock(s)</source>
        <translation>
            <numerusform>%n 把锁</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no dialect &quot;%1&quot;. Choose from: %2.</source>
        <translation>没有方言“%1”。可选：%2。</translation>
    </message>
    <message>
        <source>expected field numbers joined by dots, such as &quot;1.3&quot;.</source>
        <translation>应为用点连接的字段编号，例如“1.3”。</translation>
    </message>
    <message>
        <source>a dialect needs an id of letters, digits and dashes.</source>
        <translation>方言需要一个由字母、数字和连字符组成的 ID。</translation>
    </message>
    <message>
        <source>say how the nodes are named, such as &quot;lock-{sequence}&quot;.</source>
        <translation>请说明节点的命名方式，例如“lock-{sequence}”。</translation>
    </message>
    <message>
        <source>the names of a queue need {sequence}. If one node is the whole lock, set &quot;layout&quot; to &quot;node&quot;.</source>
        <translation>队列的节点名需要包含 {sequence}。如果整把锁只有一个节点，请将 &quot;layout&quot; 设为 &quot;node&quot;。</translation>
    </message>
    <message>
        <source>a semaphore needs &quot;gate&quot; and &quot;gateNames&quot;.</source>
        <translation>信号量需要 &quot;gate&quot; 和 &quot;gateNames&quot;。</translation>
    </message>
    <message>
        <source>&quot;gate&quot; and &quot;leases&quot; must be the ends of valid paths.</source>
        <translation>&quot;gate&quot; 和 &quot;leases&quot; 必须是有效路径的结尾部分。</translation>
    </message>
    <message numerus="yes">
        <source>%n client(s) wait(s) behind it.</source>
        <translation>
            <numerusform>有 %n 个客户端在它后面等待。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody waits.</source>
        <translation>没有等待者。</translation>
    </message>
    <message>
        <source>Its waiters are not visible.</source>
        <translation>它的等待者不可见。</translation>
    </message>
    <message>
        <source>a semaphore</source>
        <translation>信号量</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>%1 has held this lock for %2.</source>
        <translation>%1 已持有此锁 %2。</translation>
    </message>
    <message>
        <source>An unknown owner</source>
        <translation>未知的所有者</translation>
    </message>
    <message>
        <source>Its data is not a time, so it stays locked for good.</source>
        <translation>它的数据不是时间，因此将永久锁定。</translation>
    </message>
    <message>
        <source>It stays locked until %1.</source>
        <translation>它将锁定到 %1。</translation>
    </message>
    <message>
        <source>%1 joined the queue %2 ago.</source>
        <translation>%1 于 %2 前加入队列。</translation>
    </message>
    <message>
        <source>Who holds is not known.</source>
        <translation>持有者未知。</translation>
    </message>
    <message>
        <source>It has held the lock for %1.</source>
        <translation>它已持有锁 %1。</translation>
    </message>
    <message>
        <source>%1 has held the lock for %2.</source>
        <translation>%1 已持有锁 %2。</translation>
    </message>
    <message>
        <source>The nodes do not show when its turn began.</source>
        <translation>从节点看不出它的轮次何时开始。</translation>
    </message>
    <message>
        <source>The child &quot;%1&quot; is no lease, but uses up a permit.</source>
        <translation>子节点“%1”不是租约，却占用了一个许可。</translation>
    </message>
    <message>
        <source>The child &quot;%1&quot; is no lock node, but Curator sorts it first and waits for it.</source>
        <translation>子节点“%1”不是锁节点，但 Curator 会把它排在最前并等待它。</translation>
    </message>
    <message>
        <source>The child &quot;%1&quot; is no lock node, and makes this library&apos;s lock calls fail.</source>
        <translation>子节点“%1”不是锁节点，会导致此库的锁调用失败。</translation>
    </message>
    <message>
        <source>Libraries that ignore each other&apos;s nodes share this path (%1), so several clients may hold at once.</source>
        <translation>多个互相忽略对方节点的库共用此路径（%1），因此可能有多个客户端同时持有锁。</translation>
    </message>
    <message>
        <source>The sequence counter has run out at %1. Numbers now repeat, and other libraries admit several holders.</source>
        <translation>序号计数器已在 %1 处耗尽。序号现在会重复，其他库会允许多个持有者同时存在。</translation>
    </message>
    <message>
        <source>Possible deadlock: %1.</source>
        <translation>可能的死锁：%1。</translation>
    </message>
    <message>
        <source>%1 holds through the session %2, which has no connection to any server. %3</source>
        <translation>%1 通过会话 %2 持有锁，但该会话未连接到任何服务器。%3</translation>
    </message>
    <message>
        <source>There is no leader: %1 is first in line, but has not announced that it leads.</source>
        <translation>没有领导者：%1 排在首位，但尚未宣布自己是领导者。</translation>
    </message>
    <message>
        <source>There is no leader: nobody holds this election.</source>
        <translation>没有领导者：此选举没有持有者。</translation>
    </message>
    <message>
        <source>%1 is persistent: it stays when its owner dies. %2</source>
        <translation>%1 是持久节点：所有者终止后它仍会保留。%2</translation>
    </message>
    <message>
        <source>Session %1 holds, and has waited behind itself for %2, at %3. That is harmless if different threads share the session.</source>
        <translation>会话 %1 持有锁，同时又排在自己后面等待了 %2，位于 %3。如果是不同线程共用该会话，则并无危害。</translation>
    </message>
    <message>
        <source>The server refuses permission to read this path, so whether a lock is stuck here is not known.</source>
        <translation>服务器拒绝读取此路径（没有权限），因此无法得知这里是否有锁卡住。</translation>
    </message>
    <message>
        <source>The server refuses permission to read %1, so its owner is not known.</source>
        <translation>服务器拒绝读取 %1（没有权限），因此其所有者未知。</translation>
    </message>
    <message>
        <source>The server refuses permission to read %1, so its owner, session and age are not known.</source>
        <translation>服务器拒绝读取 %1（没有权限），因此其所有者、会话和存在时长均未知。</translation>
    </message>
    <message>
        <source>This path is past the monitor&apos;s limits and is not read.</source>
        <translation>此路径超出了监控器的限制，不会被读取。</translation>
    </message>
    <message>
        <source>%1 leads through the session %2, but is registered with another. It has probably restarted.</source>
        <translation>%1 通过会话 %2 担任领导者，但注册时用的是另一个会话。它很可能重启过。</translation>
    </message>
    <message>
        <source>%1 is in this election twice.</source>
        <translation>%1 在此选举中出现了两次。</translation>
    </message>
    <message numerus="yes">
        <source>%n path(s) below this one look(s) like the empty parents of locks that nobody uses now.</source>
        <translation>
            <numerusform>此路径下有 %n 个路径像是已无人使用的锁留下的空父节点。</numerusform>
        </translation>
    </message>
    <message>
        <source>Find out which client holds. If this is a known kind of lock, set the path&apos;s dialect.</source>
        <translation>请查明是哪个客户端持有锁。如果这是已知类型的锁，请设置该路径的方言。</translation>
    </message>
    <message>
        <source>Look at the holder&apos;s process. Stop it, or ask it to release, before you force it.</source>
        <translation>请查看持有者的进程。强制释放之前，先停止它或请求它释放。</translation>
    </message>
    <message>
        <source>Look at the holder&apos;s process, and stop it before you force the lock.</source>
        <translation>请查看持有者的进程，并在强制释放锁之前停止它。</translation>
    </message>
    <message>
        <source>If the queue moves, the lock is overloaded rather than stuck.</source>
        <translation>如果队列在前进，说明锁是过载了，而不是卡住了。</translation>
    </message>
    <message>
        <source>Mixed dialects</source>
        <translation>方言混用</translation>
    </message>
    <message>
        <source>Counter exhausted</source>
        <translation>计数器耗尽</translation>
    </message>
    <message>
        <source>Possible deadlock</source>
        <translation>可能的死锁</translation>
    </message>
    <message>
        <source>Stray child</source>
        <translation>无关子节点</translation>
    </message>
    <message>
        <source>Holder offline</source>
        <translation>持有者离线</translation>
    </message>
    <message>
        <source>No leader</source>
        <translation>无领导者</translation>
    </message>
    <message>
        <source>Long hold</source>
        <translation>长时间持有</translation>
    </message>
    <message>
        <source>Long wait</source>
        <translation>长时间等待</translation>
    </message>
    <message>
        <source>No session</source>
        <translation>无会话</translation>
    </message>
    <message>
        <source>Waits for itself</source>
        <translation>等待自身</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Oversized</source>
        <translation>过大</translation>
    </message>
    <message>
        <source>Reader may wait</source>
        <translation>读者可能在等待</translation>
    </message>
    <message>
        <source>Writer may hold</source>
        <translation>写者可能持有</translation>
    </message>
    <message>
        <source>Older session</source>
        <translation>旧会话</translation>
    </message>
    <message>
        <source>Queued twice</source>
        <translation>重复排队</translation>
    </message>
    <message>
        <source>Empty paths</source>
        <translation>空路径</translation>
    </message>
    <message>
        <source>%1 That this is a lock is a guess.</source>
        <translation>%1 这是否为锁仅属推测。</translation>
    </message>
    <message>
        <source>Move all clients of this path to one recipe.</source>
        <translation>请让此路径的所有客户端改用同一个方案。</translation>
    </message>
    <message>
        <source>Stop the clients and delete the empty path, which resets the counter.</source>
        <translation>请停止客户端并删除空路径，这会重置计数器。</translation>
    </message>
    <message>
        <source>If nothing moves, release one holder in the cycle. Then make the clients take locks in one order.</source>
        <translation>如果毫无进展，请释放环中一个持有者的锁。然后让客户端按同一顺序获取锁。</translation>
    </message>
    <message>
        <source>Find out what made the child, and move it away with ZooKeeper&apos;s own tools.</source>
        <translation>请查明该子节点的来源，并用 ZooKeeper 自带的工具将其移走。</translation>
    </message>
    <message>
        <source>The node goes by itself when its session expires. Force it only if you cannot wait for that.</source>
        <translation>会话过期后，节点会自行消失。只有等不及时才强制释放。</translation>
    </message>
    <message>
        <source>Check that the system&apos;s members are running, and read their logs. If it is retired, ignore the path.</source>
        <translation>请确认该系统的成员正在运行，并查看其日志。如果系统已停用，请忽略此路径。</translation>
    </message>
    <message>
        <source>Check that its owner has finished, then remove the node.</source>
        <translation>请确认其所有者已完成工作，然后移除该节点。</translation>
    </message>
    <message>
        <source>If nothing moves, look for a second acquire of a lock that is not re-entrant.</source>
        <translation>如果毫无进展，请检查是否重复获取了不可重入的锁。</translation>
    </message>
    <message>
        <source>Connect as a user who may read it, or ignore the path.</source>
        <translation>请以有权读取它的用户身份连接，或忽略此路径。</translation>
    </message>
    <message>
        <source>Connect as one of those who may read it: %1.</source>
        <translation>请以下列有权读取它的身份之一连接：%1。</translation>
    </message>
    <message>
        <source>Watch narrower roots, or find out why the path has grown.</source>
        <translation>请监控范围更小的根路径，或查明此路径变大的原因。</translation>
    </message>
    <message>
        <source>Check which version and which class the clients use.</source>
        <translation>请检查客户端使用的是哪个版本、哪个类。</translation>
    </message>
    <message>
        <source>The older node is probably left from before a restart.</source>
        <translation>较旧的节点很可能是重启前遗留的。</translation>
    </message>
    <message>
        <source>%1 waits for %2, held by %3</source>
        <translation>%1 在等待由 %3 持有的 %2</translation>
    </message>
    <message>
        <source>Ages are by this machine&apos;s clock, because the server&apos;s could not be learned.</source>
        <translation>由于无法获知服务器的时钟，时长按本机时钟计算。</translation>
    </message>
    <message>
        <source>%1 no longer holds: %2</source>
        <translation>%1 不再持有：%2</translation>
    </message>
    <message>
        <source>%1 left the queue: %2</source>
        <translation>%1 离开了队列：%2</translation>
    </message>
    <message>
        <source>%1 appeared</source>
        <translation>%1 出现了</translation>
    </message>
    <message>
        <source>%1 joined the queue</source>
        <translation>%1 加入了队列</translation>
    </message>
    <message>
        <source>%1 acquired the lock</source>
        <translation>%1 获取了锁</translation>
    </message>
    <message>
        <source>%1 holds the lock</source>
        <translation>%1 持有锁</translation>
    </message>
    <message>
        <source>%1 no longer holds</source>
        <translation>%1 不再持有</translation>
    </message>
    <message>
        <source>%1 no longer holds; when it left was not seen</source>
        <translation>%1 不再持有；未观察到它何时离开</translation>
    </message>
    <message>
        <source>%1 left the queue</source>
        <translation>%1 离开了队列</translation>
    </message>
    <message>
        <source>The holder has given its name: %1</source>
        <translation>持有者已给出名称：%1</translation>
    </message>
    <message>
        <source>Out of touch; changes go unseen</source>
        <translation>失去联系；看不到变化</translation>
    </message>
    <message>
        <source>Up to date again</source>
        <translation>已恢复同步</translation>
    </message>
    <message numerus="yes">
        <source>Gap: %n event(s) since %1 came faster than they were read, and were dropped</source>
        <translation>
            <numerusform>缺口：自 %1 起有 %n 个事件因来不及读取而被丢弃</numerusform>
        </translation>
    </message>
    <message>
        <source>Gap: nothing was seen for %1, since %2</source>
        <translation>缺口：自 %2 起有 %1 未观察到任何内容</translation>
    </message>
    <message>
        <source>unknown owner</source>
        <translation>未知所有者</translation>
    </message>
    <message>
        <source>Lease</source>
        <translation>租约</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>闸门</translation>
    </message>
    <message>
        <source>Standby</source>
        <translation>备用</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Permit</source>
        <translation>许可</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>认领</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>读</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>写</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>已隐藏</translation>
    </message>
    <message>
        <source>Holding</source>
        <translation>持有中</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>election</source>
        <translation>选举</translation>
    </message>
    <message>
        <source>a guess</source>
        <translation>推测</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Too large to read</source>
        <translation>过大，无法读取</translation>
    </message>
    <message numerus="yes">
        <source>%n empty path(s)</source>
        <translation>
            <numerusform>%n 个空路径</numerusform>
        </translation>
    </message>
    <message>
        <source>Empty: a free lock, or no lock</source>
        <translation>空：锁空闲，或不是锁</translation>
    </message>
    <message>
        <source>no leader</source>
        <translation>无领导者</translation>
    </message>
    <message>
        <source>free</source>
        <translation>空闲</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 reading</source>
        <translation>%1 个在读</translation>
    </message>
    <message>
        <source>%1 holding</source>
        <translation>%1 个持有</translation>
    </message>
    <message>
        <source>waiters not visible</source>
        <translation>等待者不可见</translation>
    </message>
    <message>
        <source>%1 waiting</source>
        <translation>%1 个等待</translation>
    </message>
    <message>
        <source>%1 not known</source>
        <translation>%1 个未知</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>直到 %1</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另外 %1 个</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Holder</source>
        <translation>持有者</translation>
    </message>
    <message>
        <source>Held for</source>
        <translation>持有时长</translation>
    </message>
    <message>
        <source>Waiters</source>
        <translation>等待者</translation>
    </message>
    <message>
        <source>Longest wait</source>
        <translation>最长等待</translation>
    </message>
    <message>
        <source>Turns/s</source>
        <translation>轮次/秒</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>not a regular expression: %1.</source>
        <translation>不是正则表达式：%1。</translation>
    </message>
    <message>
        <source>expected the name of one node, with no slash.</source>
        <translation>应为单个节点的名称，不含斜杠。</translation>
    </message>
    <message>
        <source>there is no placeholder %1. Choose from: %2.</source>
        <translation>没有占位符 %1。可选：%2。</translation>
    </message>
    <message>
        <source>%1 holds next.</source>
        <translation>接下来由 %1 持有。</translation>
    </message>
    <message>
        <source>%1 hold next.</source>
        <translation>接下来由 %1 持有。</translation>
    </message>
    <message>
        <source>It loses its place. Who holds does not change.</source>
        <translation>它会失去排队位置。持有者不变。</translation>
    </message>
    <message>
        <source>Whether it holds is not known, nor who holds next.</source>
        <translation>不知道它是否持有锁，也不知道接下来由谁持有。</translation>
    </message>
    <message numerus="yes">
        <source>%n standby(s) compete(s) for it, in no order.</source>
        <translation>
            <numerusform>%n 个备用者会竞争它，不分先后。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 still waits for %2.</source>
        <translation>%1 仍在等待 %2。</translation>
    </message>
    <message>
        <source>The lock stays with %1.</source>
        <translation>锁仍由 %1 持有。</translation>
    </message>
    <message>
        <source>The holder is told at once if it is running, but work in progress may overlap the next holder&apos;s.</source>
        <translation>持有者若在运行，会立即得到通知，但进行中的工作可能与下一个持有者的工作重叠。</translation>
    </message>
    <message>
        <source>The holder will not be told. If it is still running, it carries on while the next one holds too. Stop its process first if you can.</source>
        <translation>持有者不会得到通知。如果它仍在运行，就会继续工作，而下一个也同时持有锁。请尽可能先停止它的进程。</translation>
    </message>
    <message>
        <source>It could get a permit just before the delete arrives, and would then lose that.</source>
        <translation>它可能恰好在删除请求到达之前得到许可，随后又会失去该许可。</translation>
    </message>
    <message>
        <source>One race remains: if the whole path is deleted and rebuilt while the delete is on its way, a new node with this name is deleted instead.</source>
        <translation>仍存在一种竞态：如果删除请求还在途中时，整个路径被删除并重建，被删掉的将是同名的新节点。</translation>
    </message>
    <message>
        <source>The next holder&apos;s node has the same name. The guard that spares it needs to create a node beside it. If that is refused, or the whole path is deleted and rebuilt meanwhile, a race remains: a client that takes the lock just before the delete arrives loses its node.</source>
        <translation>下一个持有者的节点名称相同。防止误删它的保护机制需要在旁边创建一个节点。如果创建被拒绝，或整个路径在此期间被删除并重建，就仍存在竞态：恰好在删除请求到达之前获取锁的客户端会失去其节点。</translation>
    </message>
    <message>
        <source>Only a holder with a session can be asked.</source>
        <translation>只能向有会话的持有者发出请求。</translation>
    </message>
    <message>
        <source>This holder cannot be asked: its recipe (%1) has no revocation, and writing the request to its node would harm its clients.</source>
        <translation>无法向此持有者发出请求：它的方案（%1）不支持撤销，把请求写入其节点会损害其客户端。</translation>
    </message>
    <message>
        <source>The holder listens for such requests, and decides for itself.</source>
        <translation>持有者会监听此类请求，并自行决定。</translation>
    </message>
    <message>
        <source>Only a holder that opted in hears the request. It replaces the node&apos;s data.</source>
        <translation>只有主动启用了此功能的持有者才会收到请求。该请求会替换节点的数据。</translation>
    </message>
    <message>
        <source>This is the semaphore&apos;s first gate node. Without it two waiters pass the gate, and they can block each other for good or exceed the limit.</source>
        <translation>这是信号量的第一个闸门节点。没有它，会有两个等待者通过闸门，它们可能永久互相阻塞，或导致超出上限。</translation>
    </message>
    <message>
        <source>This client also has a node at the gate. If it is running, it queues again. If it is dead, that node must be removed too.</source>
        <translation>此客户端在闸门处还有一个节点。如果它在运行，就会重新排队。如果它已终止，那个节点也必须移除。</translation>
    </message>
    <message>
        <source>This is an election, in which a long hold is normal.</source>
        <translation>这是选举，长时间持有属于正常情况。</translation>
    </message>
    <message>
        <source>That this is a lock is only a guess from its path and its nodes&apos; names.</source>
        <translation>认为这是锁，只是根据其路径和节点名称作出的推测。</translation>
    </message>
    <message>
        <source>If the numbers are ids and not places in a queue, this node holds a lock of its own.</source>
        <translation>如果这些数字是 ID 而非队列中的位置，那么此节点自己就持有一把独立的锁。</translation>
    </message>
    <message>
        <source>The node is persistent: no session shows whether its owner is still at work.</source>
        <translation>这是持久节点：没有会话可以表明其所有者是否仍在工作。</translation>
    </message>
    <message>
        <source>The server hides this node&apos;s owner, session and age.</source>
        <translation>服务器隐藏了此节点的所有者、会话和存在时长。</translation>
    </message>
    <message>
        <source>This node only registers a standby. It is not a lock, and nothing is deleted.</source>
        <translation>此节点只用于注册备用者。它不是锁，不会删除任何内容。</translation>
    </message>
    <message>
        <source>%1 is not a lock (%2), so nothing is deleted.</source>
        <translation>%1 不是锁（%2），因此不会删除任何内容。</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>所有者</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>In the queue</source>
        <translation>排队时长</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>已持有</translation>
    </message>
    <message>
        <source>These are the first %1 of %2.</source>
        <translation>共 %2 个，这里是前 %1 个。</translation>
    </message>
    <message>
        <source>No lock is at this path.</source>
        <translation>此路径上没有锁。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>There is no finding.</source>
        <translation>未发现问题。</translation>
    </message>
    <message>
        <source>Lock report</source>
        <translation>锁报告</translation>
    </message>
    <message>
        <source>Ensemble: %1</source>
        <translation>集群：%1</translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>时间：%1</translation>
    </message>
    <message>
        <source>The connection was not live, so this may be out of date.</source>
        <translation>当时连接未处于活动状态，因此内容可能已过时。</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>原因：%1</translation>
    </message>
    <message>
        <source>Before %1</source>
        <translation>%1 之前</translation>
    </message>
    <message>
        <source>What was done</source>
        <translation>已执行的操作</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>Nothing was done to it from this window.</source>
        <translation>未在此窗口中对它执行任何操作。</translation>
    </message>
    <message>
        <source>%1 and others</source>
        <translation>%1 等</translation>
    </message>
    <message>
        <source>0 s</source>
        <translation>0 秒</translation>
    </message>
    <message>
        <source>an unknown time</source>
        <translation>未知时长</translation>
    </message>
    <message>
        <source>between %1 and %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>最多 %1</translation>
    </message>
    <message>
        <source>released</source>
        <translation>已释放</translation>
    </message>
    <message>
        <source>gave up</source>
        <translation>已放弃</translation>
    </message>
    <message>
        <source>deleted by session %1</source>
        <translation>被会话 %1 删除</translation>
    </message>
    <message>
        <source>deleted by another session</source>
        <translation>被其他会话删除</translation>
    </message>
    <message>
        <source>session closed</source>
        <translation>会话已关闭</translation>
    </message>
    <message>
        <source>session expired</source>
        <translation>会话已过期</translation>
    </message>
    <message>
        <source>cause unknown</source>
        <translation>原因未知</translation>
    </message>
    <message>
        <source>The session %1 deleted the node of %2, which had held for %3 and may have carried on.</source>
        <translation>会话 %1 删除了 %2 的节点，后者已持有锁 %3，并且之后可能仍在继续工作。</translation>
    </message>
    <message>
        <source>The session of %1 expired after it had held for %2. It may have carried on.</source>
        <translation>%1 持有锁 %2 后，其会话过期。它之后可能仍在继续工作。</translation>
    </message>
    <message>
        <source>%1 added a read node while it held the write lock. If that was a downgrade by Curator 5.4, it went on reading while the next writer held.</source>
        <translation>%1 在持有写锁期间添加了一个读节点。如果这是 Curator 5.4 的锁降级，那么在下一个写者持有锁期间，它仍在继续读取。</translation>
    </message>
    <message>
        <source>%1 held for %2.</source>
        <translation>%1 持有了 %2。</translation>
    </message>
    <message>
        <source>Cannot start a process: %1.</source>
        <translation>无法启动进程：%1。</translation>
    </message>
    <message>
        <source>lists and objects are nested more than %1 deep.</source>
        <translation>列表和对象的嵌套超过了 %1 层。</translation>
    </message>
    <message>
        <source>line %1: not JSON in UTF-8 (%2).</source>
        <translation>第 %1 行：不是 UTF-8 编码的 JSON（%2）。</translation>
    </message>
    <message>
        <source>a number is too large.</source>
        <translation>有一个数字过大。</translation>
    </message>
    <message>
        <source>the file is larger than the limit of 1 MiB.</source>
        <translation>文件超过了 1 MiB 的上限。</translation>
    </message>
    <message>
        <source>expected a JSON object.</source>
        <translation>应为 JSON 对象。</translation>
    </message>
    <message>
        <source>the file is from a newer Lockscope; this one reads up to version %1.</source>
        <translation>该文件来自较新的 Lockscope；当前程序最高只能读取版本 %1。</translation>
    </message>
    <message>
        <source>given twice.</source>
        <translation>重复指定。</translation>
    </message>
    <message>
        <source>expected text in quotes.</source>
        <translation>应为带引号的文本。</translation>
    </message>
    <message>
        <source>expected a list of texts in quotes.</source>
        <translation>应为带引号文本的列表。</translation>
    </message>
    <message>
        <source>expected a whole number from %1 to %2.</source>
        <translation>应为 %1 到 %2 之间的整数。</translation>
    </message>
    <message>
        <source>expected one of: %1.</source>
        <translation>应为以下之一：%1。</translation>
    </message>
    <message>
        <source>expected an object in braces.</source>
        <translation>应为用花括号括起的对象。</translation>
    </message>
    <message>
        <source>expected a list in square brackets.</source>
        <translation>应为用方括号括起的列表。</translation>
    </message>
    <message>
        <source>there is no such field.</source>
        <translation>没有此字段。</translation>
    </message>
    <message>
        <source>field &quot;%1&quot;: %2</source>
        <translation>字段“%1”：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a duration. Write 250ms, 5s or 2m.</source>
        <translation>“%1”不是时长。请写成 250ms、5s 或 2m。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is longer than a year.</source>
        <translation>“%1”超过了一年。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time. Write 2026-03-01T03:00, 03:00 or -2h.</source>
        <translation>“%1”不是时间。请写成 2026-03-01T03:00、03:00 或 -2h。</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 分 %2 秒</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 小时 %2 分</translation>
    </message>
    <message>
        <source>%1 d %2 h</source>
        <translation>%1 天 %2 小时</translation>
    </message>
    <message>
        <source>the recorder was not connected.</source>
        <translation>录制器当时未连接。</translation>
    </message>
    <message>
        <source>unknown activity.</source>
        <translation>未知的活动。</translation>
    </message>
    <message>
        <source>not an event of a recording.</source>
        <translation>不是录制文件中的事件。</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>a record is damaged.</source>
        <translation>有一条记录已损坏。</translation>
    </message>
    <message>
        <source>Gap from %1 to %2: %3</source>
        <translation>%1 至 %2 的缺口：%3</translation>
    </message>
    <message>
        <source>Nothing is known before %1: %2</source>
        <translation>%1 之前的情况未知：%2</translation>
    </message>
    <message>
        <source>Gap from %1 on: %2</source>
        <translation>自 %1 起的缺口：%2</translation>
    </message>
    <message>
        <source>Nothing is known after %1: %2</source>
        <translation>%1 之后的情况未知：%2</translation>
    </message>
    <message>
        <source>Gap: %1</source>
        <translation>缺口：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n more gap(s) follow(s).</source>
        <translation>
            <numerusform>后面还有 %n 处缺口。</numerusform>
        </translation>
    </message>
    <message>
        <source>These dialects of the recording are not installed, so its paths are read without them: %1.</source>
        <translation>录制文件中的以下方言未安装，因此读取其路径时不会使用它们：%1。</translation>
    </message>
    <message>
        <source>not a Lockscope recording.</source>
        <translation>不是 Lockscope 录制文件。</translation>
    </message>
    <message>
        <source>the recording is from a newer Lockscope; this one reads up to version %1.</source>
        <translation>该录制文件来自较新的 Lockscope；当前程序最高只能读取版本 %1。</translation>
    </message>
    <message>
        <source>another recorder is writing to this file.</source>
        <translation>另一个录制器正在写入此文件。</translation>
    </message>
    <message>
        <source>The recording %1 has stopped: %2.</source>
        <translation>录制 %1 已停止：%2。</translation>
    </message>
    <message>
        <source>the recording %1 is still being written, was cut short or is damaged.</source>
        <translation>录制文件 %1 仍在写入、已被截断或已损坏。</translation>
    </message>
    <message>
        <source>nothing was recording.</source>
        <translation>当时没有在录制。</translation>
    </message>
    <message>
        <source>another recorder is writing to this folder.</source>
        <translation>另一个录制器正在写入此文件夹。</translation>
    </message>
    <message>
        <source>%1 cannot be read:</source>
        <translation>无法读取 %1：</translation>
    </message>
    <message>
        <source>%1 is damaged or cut off at byte %2.</source>
        <translation>%1 在第 %2 字节处损坏或被截断。</translation>
    </message>
    <message>
        <source>%1 has an entry of a kind that is not known.</source>
        <translation>%1 含有未知类型的条目。</translation>
    </message>
    <message>
        <source>the logs before transaction %1 are purged or missing.</source>
        <translation>事务 %1 之前的日志已被清理或缺失。</translation>
    </message>
    <message>
        <source>the transactions between %1 and %2 are missing.</source>
        <translation>%1 与 %2 之间的事务缺失。</translation>
    </message>
    <message>
        <source>Damaged or unreadable: %1.</source>
        <translation>已损坏或无法读取：%1。</translation>
    </message>
    <message>
        <source>No snapshot says which nodes existed then, so later grants are estimates: a holder from that time is unknown if it never leaves.</source>
        <translation>没有快照能说明当时存在哪些节点，因此之后的获锁情况只是估计：当时的持有者若一直没有离开，就无从得知。</translation>
    </message>
    <message>
        <source>there are only snapshots here. If zoo.cfg has a dataLogDir, name that folder too (--logs).</source>
        <translation>这里只有快照。如果 zoo.cfg 中设置了 dataLogDir，请同时指定该文件夹（--logs）。</translation>
    </message>
    <message>
        <source>no file here is named like a server&apos;s log, as in log.1a2b.</source>
        <translation>这里没有名称形如服务器日志（如 log.1a2b）的文件。</translation>
    </message>
    <message>
        <source>this folder has no logs, snapshots or recordings. Name the server&apos;s dataDir, as its zoo.cfg gives it.</source>
        <translation>此文件夹中没有日志、快照或录制文件。请指定服务器 zoo.cfg 中给出的 dataDir。</translation>
    </message>
    <message>
        <source>these files hold no transaction that can be read.</source>
        <translation>这些文件中没有可读取的事务。</translation>
    </message>
    <message>
        <source>There is no flaw &quot;%1&quot;. Choose from: %2.</source>
        <translation>没有缺陷“%1”。可选：%2。</translation>
    </message>
    <message>
        <source>expected 1 to %1 characters.</source>
        <translation>应为 1 到 %1 个字符。</translation>
    </message>
    <message>
        <source>there may be at most %1.</source>
        <translation>最多只能有 %1 个。</translation>
    </message>
    <message>
        <source>the move &quot;%1&quot; is not possible at that point.</source>
        <translation>此时无法执行操作“%1”。</translation>
    </message>
    <message>
        <source>expected a goal that is not reached before the first move.</source>
        <translation>目标不应在第一步操作之前就已达成。</translation>
    </message>
    <message>
        <source>these moves do not reach the goal.</source>
        <translation>这些操作无法达成目标。</translation>
    </message>
    <message>
        <source>every lesson needs one, with a text.</source>
        <translation>每一课都需要此项，且须带有文本。</translation>
    </message>
    <message>
        <source>no such file, nor a lesson that comes with Lockscope (%1).</source>
        <translation>没有此文件，也不是 Lockscope 自带的课程（%1）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move such as &quot;acquire A&quot;.</source>
        <translation>“%1”不是形如“acquire A”的操作。</translation>
    </message>
    <message>
        <source>created %1</source>
        <translation>已创建 %1</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>The server creates the node for %1. A name can exist only once, so nobody else can create it now.</source>
        <translation>服务器为 %1 创建节点。同名节点只能有一个，所以现在别人都无法再创建它。</translation>
    </message>
    <message>
        <source>The server creates %1&apos;s node and appends the next number to its name. That number fixes its place in line.</source>
        <translation>服务器创建 %1 的节点，并在名称后追加下一个序号。这个序号决定了它在队列中的位置。</translation>
    </message>
    <message>
        <source>The server lists the children for %1. The list is true now, and may be out of date when it arrives.</source>
        <translation>服务器为 %1 列出子节点。这份列表此刻是准确的，但送达时可能已经过时。</translation>
    </message>
    <message>
        <source>The server lists the children, so that %1 can look for a node that it may have created.</source>
        <translation>服务器列出子节点，以便 %1 查找自己可能已创建的节点。</translation>
    </message>
    <message>
        <source>The server reads a node for %1, which checks it against the unique id of its attempt.</source>
        <translation>服务器为 %1 读取一个节点，供它与本次尝试的唯一 ID 核对。</translation>
    </message>
    <message>
        <source>The server sets a watch for %1. It will send one event, when that node changes or goes.</source>
        <translation>服务器为 %1 设置监听。该节点变化或消失时，服务器会发送一次事件。</translation>
    </message>
    <message>
        <source>The server looks up %1&apos;s own node. By watching it, %1 hears at once if someone deletes it.</source>
        <translation>服务器查找 %1 自己的节点。监听它之后，一旦有人将其删除，%1 就能立刻得知。</translation>
    </message>
    <message>
        <source>The server reads a node for %1, which checks whether it belongs to another recipe.</source>
        <translation>服务器为 %1 读取一个节点，供它检查该节点是否属于其他方案。</translation>
    </message>
    <message>
        <source>The server lists the children, so that %1 can see that no other recipe uses this path.</source>
        <translation>服务器列出子节点，以便 %1 确认没有其他方案使用此路径。</translation>
    </message>
    <message>
        <source>The server tells %1 how many children have ever been created here. The delete will fail if there has been one more, which could be a successor&apos;s node.</source>
        <translation>服务器告诉 %1 这里累计创建过多少个子节点。如果之后又多了一个，删除就会失败，因为那可能是后继者的节点。</translation>
    </message>
    <message>
        <source>The server catches up with the leader, so that %1 does not read an old state.</source>
        <translation>服务器先与领导者同步，以免 %1 读到旧状态。</translation>
    </message>
    <message>
        <source>%1&apos;s connection breaks, with all that was on its way. The session lives on, so it reconnects and finds out what the server did.</source>
        <translation>%1 的连接断了，途中的消息全部丢失。会话仍然有效，所以它重连并查明服务器做了什么。</translation>
    </message>
    <message>
        <source>%1 tries once</source>
        <translation>%1 尝试一次</translation>
    </message>
    <message>
        <source>%1 gives up</source>
        <translation>%1 放弃</translation>
    </message>
    <message>
        <source>%1 crashes</source>
        <translation>%1 崩溃</translation>
    </message>
    <message>
        <source>%1 freezes</source>
        <translation>%1 冻结</translation>
    </message>
    <message>
        <source>%1 resumes</source>
        <translation>%1 恢复运行</translation>
    </message>
    <message>
        <source>%1&apos;s session expires</source>
        <translation>%1 的会话过期</translation>
    </message>
    <message>
        <source>%1 now sleeps until an event comes.</source>
        <translation>%1 现在开始休眠，直到有事件到来。</translation>
    </message>
    <message>
        <source>Create a numbered ephemeral node</source>
        <translation>创建临时顺序节点</translation>
    </message>
    <message>
        <source>List the children, sorted by name</source>
        <translation>列出子节点，按名称排序</translation>
    </message>
    <message>
        <source>List the children, sorted by number</source>
        <translation>列出子节点，按序号排序</translation>
    </message>
    <message>
        <source>No earlier node conflicts? Go to 6</source>
        <translation>前面没有冲突的节点？转到 6</translation>
    </message>
    <message>
        <source>First in line? Go to 6</source>
        <translation>排在队首？转到 6</translation>
    </message>
    <message>
        <source>Watch the nearest that conflicts</source>
        <translation>监听最近的冲突节点</translation>
    </message>
    <message>
        <source>Watch the node just ahead</source>
        <translation>监听前一个节点</translation>
    </message>
    <message>
        <source>When it goes, go to 6</source>
        <translation>它消失后，转到 6</translation>
    </message>
    <message>
        <source>When it goes, go to 2</source>
        <translation>它消失后，转到 2</translation>
    </message>
    <message>
        <source>Inside: work, watching its own node</source>
        <translation>临界区内：工作，并监听自己的节点</translation>
    </message>
    <message>
        <source>Delete the node if it is still ours</source>
        <translation>若节点仍属于自己，则删除</translation>
    </message>
    <message>
        <source>Delete the node</source>
        <translation>删除节点</translation>
    </message>
    <message>
        <source>Reply lost? Go to 1</source>
        <translation>响应丢失？转到 1</translation>
    </message>
    <message>
        <source>Reply lost? Find the node by its id</source>
        <translation>响应丢失？按 ID 查找节点</translation>
    </message>
    <message>
        <source>Create the node “lock”</source>
        <translation>创建节点“lock”</translation>
    </message>
    <message>
        <source>Created? Go to 5</source>
        <translation>创建成功？转到 5</translation>
    </message>
    <message>
        <source>Watch the parent&apos;s children</source>
        <translation>监听父节点的子节点</translation>
    </message>
    <message>
        <source>When they change, go to 1</source>
        <translation>子节点变化后，转到 1</translation>
    </message>
    <message>
        <source>Reply lost? Read whose the node is</source>
        <translation>响应丢失？读取节点，看它属于谁</translation>
    </message>
    <message>
        <source>Queue for the gate, a mutex</source>
        <translation>排队等待闸门（一把互斥锁）</translation>
    </message>
    <message>
        <source>Create a lease node</source>
        <translation>创建租约节点</translation>
    </message>
    <message>
        <source>List the leases. Within the limit? Go to 5</source>
        <translation>列出租约。未超出上限？转到 5</translation>
    </message>
    <message>
        <source>When they change, go to 3</source>
        <translation>租约变化后，转到 3</translation>
    </message>
    <message>
        <source>Leave the gate. Inside: do the work</source>
        <translation>离开闸门。临界区内：执行工作</translation>
    </message>
    <message>
        <source>Delete the lease</source>
        <translation>删除租约</translation>
    </message>
    <message>
        <source>crashed</source>
        <translation>已崩溃</translation>
    </message>
    <message>
        <source>frozen</source>
        <translation>已冻结</translation>
    </message>
    <message>
        <source>inside ×%1</source>
        <translation>临界区内 ×%1</translation>
    </message>
    <message>
        <source>inside</source>
        <translation>临界区内</translation>
    </message>
    <message>
        <source>asleep</source>
        <translation>休眠中</translation>
    </message>
    <message>
        <source>Mutual exclusion broken</source>
        <translation>互斥被破坏</translation>
    </message>
    <message>
        <source>Out of turn</source>
        <translation>插队</translation>
    </message>
    <message>
        <source>Orphan node</source>
        <translation>孤儿节点</translation>
    </message>
    <message>
        <source>Stuck for good</source>
        <translation>永久卡住</translation>
    </message>
    <message>
        <source>A herd</source>
        <translation>羊群效应</translation>
    </message>
    <message>
        <source>Readers do not share</source>
        <translation>读者未能共享</translation>
    </message>
    <message>
        <source>A lost update</source>
        <translation>更新丢失</translation>
    </message>
    <message>
        <source>A rightful write refused</source>
        <translation>正当的写入被拒绝</translation>
    </message>
    <message>
        <source>One change woke several clients, of which only one can go on.</source>
        <translation>一次变化唤醒了多个客户端，但其中只有一个能继续。</translation>
    </message>
    <message>
        <source>%1 waits to read, although no writer is there.</source>
        <translation>明明没有写者，%1 却在等待读取。</translation>
    </message>
    <message>
        <source>The database took a write that was based on an old stock.</source>
        <translation>数据库接受了一次基于旧库存的写入。</translation>
    </message>
    <message>
        <source>A holder&apos;s token was lower than that of an earlier holder.</source>
        <translation>某个持有者的令牌比先前持有者的还小。</translation>
    </message>
    <message>
        <source>%1 got in ahead of %2, which queued first.</source>
        <translation>%1 抢在先排队的 %2 之前进入了。</translation>
    </message>
    <message>
        <source>%1 has a node that it will never delete.</source>
        <translation>%1 有一个它永远不会删除的节点。</translation>
    </message>
    <message>
        <source>%1 will wait for ever.</source>
        <translation>%1 将永远等待下去。</translation>
    </message>
    <message>
        <source>%1 and %2 are inside at once.</source>
        <translation>%1 和 %2 同时处于临界区内。</translation>
    </message>
    <message>
        <source>%1 and %2 will wait for ever.</source>
        <translation>%1 和 %2 将永远等待下去。</translation>
    </message>
    <message>
        <source>move %1, &quot;%2&quot;, is not possible at that point.</source>
        <translation>第 %1 步“%2”在当时无法执行。</translation>
    </message>
    <message>
        <source>The model has from 1 to %1 clients.</source>
        <translation>模型可以有 1 到 %1 个客户端。</translation>
    </message>
    <message>
        <source>Flaws are for the recipes with one queue: shared, queue, mutex, read-write and kazoo.</source>
        <translation>缺陷只适用于单队列的方案：shared、queue、mutex、read-write 和 kazoo。</translation>
    </message>
    <message>
        <source>a crash</source>
        <translation>崩溃</translation>
    </message>
    <message>
        <source>a lost reply</source>
        <translation>响应丢失</translation>
    </message>
    <message>
        <source>a waiter that gives up</source>
        <translation>等待者放弃</translation>
    </message>
    <message>
        <source>a node deleted by an operator</source>
        <translation>节点被运维人员删除</translation>
    </message>
    <message>
        <source>a frozen holder</source>
        <translation>持有者冻结</translation>
    </message>
    <message>
        <source>There is no fault &quot;%1&quot;. Choose from: %2.</source>
        <translation>没有名为“%1”的故障。可选：%2。</translation>
    </message>
    <message>
        <source>a writer is always alone inside</source>
        <translation>写者总是独占临界区</translation>
    </message>
    <message>
        <source>never two inside</source>
        <translation>绝不会有两个同时进入</translation>
    </message>
    <message>
        <source>nobody stuck</source>
        <translation>无人卡住</translation>
    </message>
    <message>
        <source>first come, first served</source>
        <translation>先到先得</translation>
    </message>
    <message>
        <source>no herd</source>
        <translation>没有羊群效应</translation>
    </message>
    <message>
        <source>readers share</source>
        <translation>读者可共享</translation>
    </message>
    <message>
        <source>no lost update</source>
        <translation>没有更新丢失</translation>
    </message>
    <message>
        <source>a holder can acquire again</source>
        <translation>持有者可再次获取</translation>
    </message>
    <message>
        <source>; </source>
        <comment>between the items of a list</comment>
        <translation>；</translation>
    </message>
    <message numerus="yes">
        <source>Proved for every schedule of %n client(s), each taking the lock once (%L1 states): %2.</source>
        <translation>
            <numerusform>已对 %n 个客户端各获取一次锁的所有调度（%L1 个状态）证明：%2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With up to %n fault(s): %1.</source>
        <translation>
            <numerusform>包含最多 %n 次故障：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not tried: %1.</source>
        <translation>未尝试：%1。</translation>
    </message>
    <message numerus="yes">
        <source>This fires the watch(es) of %1.</source>
        <translation>
            <numerusform>这会触发 %1 的监听。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is inside once more.</source>
        <translation>%1 又一次进入了临界区。</translation>
    </message>
    <message>
        <source>acquire returns, so %1 is inside.</source>
        <translation>acquire 返回，所以 %1 进入了临界区。</translation>
    </message>
    <message>
        <source>%1 is done.</source>
        <translation>%1 已完成。</translation>
    </message>
    <message>
        <source>The server handles %1&apos;s %2</source>
        <translation>服务器处理 %1 的 %2</translation>
    </message>
    <message>
        <source>%1, and answers: %2.</source>
        <translation>%1，并响应：%2。</translation>
    </message>
    <message>
        <source>The database refuses %1&apos;s write: its token %2 is lower than %3, which the database has seen.</source>
        <translation>数据库拒绝了 %1 的写入：它的令牌 %2 小于数据库已见过的 %3。</translation>
    </message>
    <message>
        <source>%1 read a stock of %2 when it entered, and now writes %3.</source>
        <translation>%1 进入时读到的库存是 %2，现在写入 %3。</translation>
    </message>
    <message>
        <source>But the stock had changed to %1 meanwhile, and that update is lost.</source>
        <translation>但其间库存已变为 %1，那次更新就此丢失。</translation>
    </message>
    <message>
        <source>%1 learns that its session has expired, and starts afresh.</source>
        <translation>%1 得知会话已过期，于是从头开始。</translation>
    </message>
    <message>
        <source>%1 receives: %2.</source>
        <translation>%1 收到：%2。</translation>
    </message>
    <message>
        <source>%1 is woken by the event %2.</source>
        <translation>%1 被事件 %2 唤醒。</translation>
    </message>
    <message>
        <source>%1 is not waiting, so it keeps the event %2 for later.</source>
        <translation>%1 没有在等待，所以把事件 %2 留待以后处理。</translation>
    </message>
    <message>
        <source>%1&apos;s connection breaks before the server has the request. The call returns ConnectionLoss.</source>
        <translation>服务器还没收到请求，%1 的连接就断了。调用返回 ConnectionLoss。</translation>
    </message>
    <message>
        <source>%1&apos;s connection breaks after the server has acted. The call returns ConnectionLoss.</source>
        <translation>服务器执行完操作后，%1 的连接断了。调用返回 ConnectionLoss。</translation>
    </message>
    <message>
        <source>%1 crashes. The server notices only that it has gone silent.</source>
        <translation>%1 崩溃了。服务器只注意到它没了动静。</translation>
    </message>
    <message>
        <source>%1 freezes, as in a long pause for garbage collection, and goes silent.</source>
        <translation>%1 冻结了，就像遇到长时间的垃圾回收停顿，从此没了动静。</translation>
    </message>
    <message>
        <source>%1 carries on where it was, and has not yet heard that its session has expired.</source>
        <translation>%1 从停下的地方继续运行，还不知道自己的会话已过期。</translation>
    </message>
    <message>
        <source>%1 carries on in time to keep its session.</source>
        <translation>%1 及时恢复运行，保住了会话。</translation>
    </message>
    <message>
        <source>%1 stays silent. Its session has %2 s left.</source>
        <translation>%1 仍然没有动静。它的会话还剩 %2 秒。</translation>
    </message>
    <message>
        <source>%1&apos;s session expires, and the server deletes its ephemeral nodes.</source>
        <translation>%1 的会话过期，服务器删除它的临时节点。</translation>
    </message>
    <message>
        <source>%1&apos;s session expires. It has no ephemeral node, so nothing is deleted.</source>
        <translation>%1 的会话过期。它没有临时节点，所以无需删除任何东西。</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>ends a sentence</comment>
        <translation>%1。</translation>
    </message>
    <message>
        <source>written</source>
        <translation>已写入</translation>
    </message>
    <message>
        <source>it exists</source>
        <translation>节点存在</translation>
    </message>
    <message>
        <source>%1 calls acquire to read</source>
        <translation>%1 调用 acquire 获取读锁</translation>
    </message>
    <message>
        <source>%1 calls acquire to write</source>
        <translation>%1 调用 acquire 获取写锁</translation>
    </message>
    <message>
        <source>%1 calls acquire</source>
        <translation>%1 调用 acquire</translation>
    </message>
    <message>
        <source>%1 calls release</source>
        <translation>%1 调用 release</translation>
    </message>
    <message>
        <source>%1 sells one</source>
        <translation>%1 卖出一件</translation>
    </message>
    <message>
        <source>%1 has no request on its way</source>
        <translation>%1 没有在途的请求</translation>
    </message>
    <message>
        <source>%1 hears that its session has expired</source>
        <translation>%1 得知会话已过期</translation>
    </message>
    <message>
        <source>Nothing is on its way to %1</source>
        <translation>没有发往 %1 的在途消息</translation>
    </message>
    <message>
        <source>%1&apos;s connection breaks</source>
        <translation>%1 的连接断开</translation>
    </message>
    <message>
        <source>A second passes for %1&apos;s session</source>
        <translation>%1 的会话过去一秒</translation>
    </message>
    <message>
        <source>An operator deletes %1&apos;s node</source>
        <translation>运维人员删除 %1 的节点</translation>
    </message>
    <message>
        <source>frozen inside</source>
        <translation>在临界区内冻结</translation>
    </message>
    <message>
        <source>thinks it holds</source>
        <translation>自以为持有锁</translation>
    </message>
    <message>
        <source>inside, asleep</source>
        <translation>临界区内，休眠中</translation>
    </message>
    <message>
        <source>releasing</source>
        <translation>释放中</translation>
    </message>
    <message>
        <source>woken</source>
        <translation>已唤醒</translation>
    </message>
    <message>
        <source>asking</source>
        <translation>请求中</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>inside, reading</source>
        <translation>临界区内，读取中</translation>
    </message>
    <message>
        <source>the script does not do the same every time.</source>
        <translation>脚本每次运行的行为不一致。</translation>
    </message>
    <message>
        <source>the script has made %1 calls without returning. Is this an endless loop?</source>
        <translation>脚本已发出 %1 次调用仍未返回。是不是死循环？</translation>
    </message>
    <message>
        <source>The connection was lost while reading.</source>
        <translation>读取时连接中断。</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 不存在。</translation>
    </message>
    <message numerus="yes">
        <source>The search stopped after %n node(s), so there may be more locks. Start it deeper.</source>
        <translation>
            <numerusform>搜索在读取 %n 个节点后停止，所以可能还有更多锁。请从更深的路径开始搜索。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n path(s) could not be read, and may have locks. The first is %1.</source>
        <translation>
            <numerusform>有 %n 个路径无法读取，其中可能有锁。第一个是 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>No lock is in use. A free lock looks like any other node.</source>
        <translation>没有正在使用的锁。空闲的锁看起来与普通节点无异。</translation>
    </message>
    <message>
        <source>The sandbox needs ZooKeeper. Install it (sudo apt install zookeeper), or set ZOOKEEPER_HOME.</source>
        <translation>沙箱需要 ZooKeeper。请安装它（sudo apt install zookeeper），或设置 ZOOKEEPER_HOME。</translation>
    </message>
    <message>
        <source>ZOOKEEPER_HOME is %1, but no zookeeper jar is there or in its lib folder. Unset it to use the Debian package zookeeper.</source>
        <translation>ZOOKEEPER_HOME 为 %1，但该处及其 lib 文件夹中都没有 zookeeper 的 jar 文件。取消该变量即可使用 Debian 软件包 zookeeper。</translation>
    </message>
    <message>
        <source>The sandbox needs Java. Install it: sudo apt install default-jre-headless zookeeper</source>
        <translation>沙箱需要 Java。请安装：sudo apt install default-jre-headless zookeeper</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>electing</source>
        <translation>选举中</translation>
    </message>
    <message>
        <source>standalone</source>
        <translation>单机</translation>
    </message>
    <message>
        <source>leader</source>
        <translation>领导者</translation>
    </message>
    <message>
        <source>follower</source>
        <translation>跟随者</translation>
    </message>
    <message>
        <source>A sandbox has 1 node or 3.</source>
        <translation>沙箱只能有 1 个或 3 个节点。</translation>
    </message>
    <message>
        <source>The ports must not go past 65535.</source>
        <translation>端口不能超过 65535。</translation>
    </message>
    <message>
        <source>Cannot create the sandbox&apos;s folder: %1.</source>
        <translation>无法创建沙箱的文件夹：%1。</translation>
    </message>
    <message>
        <source>This sandbox&apos;s nodes do not talk through a proxy.</source>
        <translation>此沙箱的节点之间不通过代理通信。</translation>
    </message>
    <message>
        <source>Starting the sandbox was cancelled.</source>
        <translation>已取消启动沙箱。</translation>
    </message>
    <message>
        <source>The sandbox&apos;s ZooKeeper did not start to serve within a minute.</source>
        <translation>沙箱的 ZooKeeper 未能在一分钟内开始提供服务。</translation>
    </message>
    <message>
        <source>The sandbox&apos;s ZooKeeper stopped without a message. It may have been killed.</source>
        <translation>沙箱的 ZooKeeper 已停止，且没有留下任何消息。它可能被终止了。</translation>
    </message>
    <message>
        <source>The sandbox&apos;s ZooKeeper stopped: %1</source>
        <translation>沙箱的 ZooKeeper 已停止：%1</translation>
    </message>
    <message>
        <source>zk can be called only from acquire and release.</source>
        <translation>只能在 acquire 和 release 中调用 zk。</translation>
    </message>
    <message>
        <source>the script must define the global function %1.</source>
        <translation>脚本必须定义全局函数 %1。</translation>
    </message>
    <message>
        <source>defaultPath must be a path such as /lock.</source>
        <translation>defaultPath 必须是形如 /lock 的路径。</translation>
    </message>
    <message>
        <source>the script was stopped because it runs for too long. Is this an endless loop?</source>
        <translation>脚本运行时间过长，已被停止。是不是死循环？</translation>
    </message>
    <message>
        <source>the script was stopped because it needs more than 8 MiB of memory.</source>
        <translation>脚本所需内存超过 8 MiB，已被停止。</translation>
    </message>
    <message>
        <source>the script raised an error.</source>
        <translation>脚本抛出了错误。</translation>
    </message>
    <message>
        <source>the script has made %1 calls in a row without waiting. Set a watch and call zk.wait() instead of asking again and again.</source>
        <translation>脚本已连续发出 %1 次调用而没有等待。请设置监听并调用 zk.wait()，不要反复询问。</translation>
    </message>
    <message>
        <source>a path may have %1 bytes, and a node&apos;s data %2.</source>
        <translation>路径最多 %1 字节，节点数据最多 %2 字节。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a path at or below %2, the one that acquire was given.</source>
        <translation>“%1”不是传给 acquire 的路径 %2，也不在其下。</translation>
    </message>
    <message>
        <source>The session has expired.</source>
        <translation>会话已过期。</translation>
    </message>
    <message>
        <source>The server does not permit creating %1.</source>
        <translation>服务器不允许创建 %1。</translation>
    </message>
    <message>
        <source>no such file, nor a written recipe that comes with Lockscope (%1).</source>
        <translation>没有这个文件，它也不是 Lockscope 自带的脚本方案（%1）。</translation>
    </message>
    <message>
        <source>a script may have at most 64 KiB.</source>
        <translation>脚本不能超过 64 KiB。</translation>
    </message>
    <message>
        <source>Herd against queue, 2 to 200 clients</source>
        <translation>羊群与队列对比，2 到 200 个客户端</translation>
    </message>
    <message>
        <source>Read/write lock against mutex, by the share of readers</source>
        <translation>读写锁与互斥锁对比，按读者占比</translation>
    </message>
    <message>
        <source>Written recipes against the library&apos;s</source>
        <translation>脚本方案与库方案对比</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a value from %2 to %3.</source>
        <translation>“%1”不是 %2 到 %3 之间的值。</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>客户端数</translation>
    </message>
    <message>
        <source>Hold time (ms)</source>
        <translation>持有时间（ms）</translation>
    </message>
    <message>
        <source>Readers (%)</source>
        <translation>读者（%）</translation>
    </message>
    <message>
        <source>An experiment needs a recipe, and values for what it varies.</source>
        <translation>实验需要一个方案，以及变量的取值。</translation>
    </message>
    <message>
        <source>An experiment may have at most %1 runs.</source>
        <translation>一个实验最多运行 %1 次。</translation>
    </message>
    <message>
        <source>Each run must last 100ms or more.</source>
        <translation>每次运行至少要持续 100ms。</translation>
    </message>
    <message>
        <source>Throughput (grants/s)</source>
        <translation>吞吐量（获锁次数/秒）</translation>
    </message>
    <message>
        <source>99% wait (ms)</source>
        <translation>99% 等待（ms）</translation>
    </message>
    <message>
        <source>Wake-ups per grant</source>
        <translation>每次获锁的唤醒数</translation>
    </message>
    <message>
        <source>%1, run %2</source>
        <translation>%1，第 %2 次运行</translation>
    </message>
    <message>
        <source>Wait, 99th percentile</source>
        <translation>等待，第 99 百分位</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Ran for</source>
        <translation>运行时长</translation>
    </message>
    <message>
        <source>Grants</source>
        <translation>获锁次数</translation>
    </message>
    <message>
        <source>Grants a second</source>
        <translation>每秒获锁次数</translation>
    </message>
    <message>
        <source>Requests per grant</source>
        <translation>每次获锁的请求数</translation>
    </message>
    <message>
        <source>Wait, median</source>
        <translation>等待，中位数</translation>
    </message>
    <message>
        <source>Wait, 90th percentile</source>
        <translation>等待，第 90 百分位</translation>
    </message>
    <message>
        <source>Wait, longest</source>
        <translation>等待，最长</translation>
    </message>
    <message>
        <source>Hold, median</source>
        <translation>持有，中位数</translation>
    </message>
    <message>
        <source>Hold, 99th percentile</source>
        <translation>持有，第 99 百分位</translation>
    </message>
    <message>
        <source>Mean queue length</source>
        <translation>平均队列长度</translation>
    </message>
    <message>
        <source>Fairness (1 is even)</source>
        <translation>公平性（1 为均等）</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Interrupted attempts</source>
        <translation>被中断的尝试</translation>
    </message>
    <message>
        <source>Violations</source>
        <translation>违规</translation>
    </message>
    <message>
        <source>Orphans</source>
        <translation>孤儿节点</translation>
    </message>
    <message>
        <source>Stale holders</source>
        <translation>失效持有者</translation>
    </message>
    <message>
        <source>Stale writes refused</source>
        <translation>被拒绝的失效写入</translation>
    </message>
    <message>
        <source>Lost updates</source>
        <translation>丢失的更新</translation>
    </message>
    <message>
        <source>Stock left</source>
        <translation>剩余库存</translation>
    </message>
    <message>
        <source>The waits have settled</source>
        <translation>等待时间已稳定</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>This machine cannot run so many clients: %1.</source>
        <translation>本机无法运行这么多客户端：%1。</translation>
    </message>
    <message>
        <source>resumed</source>
        <translation>已恢复运行</translation>
    </message>
    <message>
        <source>healed</source>
        <translation>已修复</translation>
    </message>
    <message>
        <source>Server %1, the leader, killed</source>
        <translation>服务器 %1（领导者）已终止</translation>
    </message>
    <message>
        <source>Server %1, a follower, killed</source>
        <translation>服务器 %1（跟随者）已终止</translation>
    </message>
    <message>
        <source>Server %1 restarted</source>
        <translation>服务器 %1 已重启</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>崩溃</translation>
    </message>
    <message>
        <source>Hang</source>
        <translation>挂起</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>冻结</translation>
    </message>
    <message>
        <source>Cut network</source>
        <translation>切断网络</translation>
    </message>
    <message>
        <source>Add latency</source>
        <translation>增加延迟</translation>
    </message>
    <message>
        <source>Lose a reply</source>
        <translation>丢失响应</translation>
    </message>
    <message>
        <source>Force release</source>
        <translation>强制释放</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Kill leader</source>
        <translation>终止领导者</translation>
    </message>
    <message>
        <source>Kill follower</source>
        <translation>终止跟随者</translation>
    </message>
    <message>
        <source>Restart servers</source>
        <translation>重启服务器</translation>
    </message>
    <message>
        <source>There is no recipe &quot;%1&quot;. Name a script&apos;s file, or one of: %2.</source>
        <translation>没有名为“%1”的方案。请指定脚本文件，或以下之一：%2。</translation>
    </message>
    <message>
        <source>A client with a written recipe takes one lock.</source>
        <translation>使用脚本方案的客户端只能获取一把锁。</translation>
    </message>
    <message>
        <source>A client cannot take %1 twice.</source>
        <translation>客户端不能两次获取 %1。</translation>
    </message>
    <message>
        <source>All clients of %1 must use one recipe, with one number of leases.</source>
        <translation>%1 的所有客户端必须使用相同的方案和相同的租约数。</translation>
    </message>
    <message>
        <source>A scenario has from 1 to %1 clients in all.</source>
        <translation>一个场景总共可以有 1 到 %1 个客户端。</translation>
    </message>
    <message>
        <source>with the lock</source>
        <translation>加锁</translation>
    </message>
    <message>
        <source>no lock</source>
        <translation>不加锁</translation>
    </message>
    <message numerus="yes">
        <source>%n client(s)</source>
        <translation>
            <numerusform>%n 个客户端</numerusform>
        </translation>
    </message>
    <message>
        <source>hold %1</source>
        <translation>持有 %1</translation>
    </message>
    <message>
        <source>think %1</source>
        <translation>思考 %1</translation>
    </message>
    <message>
        <source>%1% readers</source>
        <translation>读者占 %1%</translation>
    </message>
    <message numerus="yes">
        <source>%n session(s)</source>
        <translation>
            <numerusform>%n 个会话</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lease(s)</source>
        <translation>
            <numerusform>%n 个租约</numerusform>
        </translation>
    </message>
    <message>
        <source>fencing</source>
        <translation>有令牌防护</translation>
    </message>
    <message>
        <source>no fencing</source>
        <translation>无令牌防护</translation>
    </message>
    <message numerus="yes">
        <source>%n server(s)</source>
        <translation>
            <numerusform>%n 台服务器</numerusform>
        </translation>
    </message>
    <message>
        <source>no faults</source>
        <translation>无故障</translation>
    </message>
    <message>
        <source>with faults</source>
        <translation>有故障</translation>
    </message>
    <message>
        <source>must not be shorter than &quot;%1&quot;.</source>
        <translation>不能短于“%1”。</translation>
    </message>
    <message>
        <source>expected 1 to 60 characters.</source>
        <translation>应为 1 到 60 个字符。</translation>
    </message>
    <message>
        <source>a client takes at most 10 locks.</source>
        <translation>一个客户端最多获取 10 把锁。</translation>
    </message>
    <message>
        <source>give either &quot;at&quot; or &quot;every&quot;.</source>
        <translation>请指定“at”或“every”之一。</translation>
    </message>
    <message>
        <source>expected at least 10ms.</source>
        <translation>应至少为 10ms。</translation>
    </message>
    <message>
        <source>no such file, nor a built-in scenario (%1).</source>
        <translation>没有这个文件，它也不是内置场景（%1）。</translation>
    </message>
    <message>
        <source>expected 100ms to 24h.</source>
        <translation>应为 100ms 到 24h。</translation>
    </message>
    <message>
        <source>expected 1 or 3.</source>
        <translation>应为 1 或 3。</translation>
    </message>
    <message>
        <source>Over TLS, SASL or SSH, the only faults are hang and force-release. Run this scenario in the sandbox.</source>
        <translation>通过 TLS、SASL 或 SSH 连接时，可用的故障只有 hang 和 force-release。请在沙箱中运行此场景。</translation>
    </message>
    <message>
        <source>The server took %1 of this run&apos;s connections and refuses more. Its maxClientCnxns setting, 60 by default, is the likely cause. Let the clients share sessions, or raise it.</source>
        <translation>服务器接受了本次运行的 %1 个连接后，拒绝了更多连接。原因很可能是它的 maxClientCnxns 设置（默认为 60）。请让客户端共用会话，或调高该设置。</translation>
    </message>
    <message>
        <source>The server at %1 no longer accepts connections. If it still runs, its maxClientCnxns setting is the likely cause.</source>
        <translation>位于 %1 的服务器不再接受连接。如果它仍在运行，原因很可能是它的 maxClientCnxns 设置。</translation>
    </message>
    <message>
        <source>The recipe %1 has no readers.</source>
        <translation>方案 %1 不支持读者。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Speed: %1%</source>
        <translation>速度：%1%</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>连接中</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Thinking</source>
        <translation>思考中</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>已崩溃</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>lost update: it wrote %1 over a stock that it had not seen</source>
        <translation>更新丢失：它写入 %1，覆盖了自己没见过的库存</translation>
    </message>
    <message>
        <source>lost the lock</source>
        <translation>失去了锁</translation>
    </message>
    <message>
        <source>SSH asks</source>
        <translation>SSH 询问</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>Trust this host</source>
        <translation>信任此主机</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Export as SVG or PNG</source>
        <translation>导出为 SVG 或 PNG</translation>
    </message>
    <message>
        <source>The System&apos;s Language</source>
        <translation>系统语言</translation>
    </message>
    <message>
        <source>%1 belongs to the profile %2, which is marked read-only. Allow changes all the same?</source>
        <translation>%1 属于配置 %2，该配置已标记为只读。仍要允许更改吗？</translation>
    </message>
    <message>
        <source>Allow changes there</source>
        <translation>允许在该处更改</translation>
    </message>
    <message>
        <source>a quotation mark is not closed.</source>
        <translation>有引号未闭合。</translation>
    </message>
    <message>
        <source>The password of %1 is needed.</source>
        <translation>需要 %1 的密码。</translation>
    </message>
    <message>
        <source>An SSH configuration needs an SSH host.</source>
        <translation>使用 SSH 配置时必须指定 SSH 主机。</translation>
    </message>
    <message>
        <source>a path is not valid.</source>
        <translation>有一个路径无效。</translation>
    </message>
    <message>
        <source>the script was stopped because this call could run for too long. Use a simpler pattern, or a shorter text or list.</source>
        <translation>脚本已被停止，因为这次调用可能运行过久。请使用更简单的模式，或更短的文本或列表。</translation>
    </message>
    <message>
        <source>never two inside with live sessions</source>
        <translation>会话存活的客户端不会同时进入</translation>
    </message>
    <message>
        <source>no node left behind</source>
        <translation>没有遗留节点</translation>
    </message>
    <message>
        <source>%1 receives: %2</source>
        <translation>%1 收到：%2</translation>
    </message>
    <message>
        <source>Two libraries share this path (%1). That is safe only if each waits for the other&apos;s nodes.</source>
        <translation>两个库共用此路径（%1）。只有双方都等待对方的节点时才安全。</translation>
    </message>
    <message>
        <source>Check the clients&apos; settings. In kazoo, the setting is extra_lock_patterns.</source>
        <translation>请检查客户端的设置。在 kazoo 中，该设置是 extra_lock_patterns。</translation>
    </message>
    <message>
        <source>%1 came while a client of another library had the lock. Unless it was set up to wait for such clients, both held at once.</source>
        <translation>%1 到来时，锁正由另一个库的客户端持有。除非它被配置为等待此类客户端，否则两者曾同时持有。</translation>
    </message>
    <message>
        <source>What happened from %1 on is unconfirmed: a server logs a write before the ensemble has agreed on it.</source>
        <translation>自 %1 起发生的事尚未确认：服务器会在集群达成一致之前就把写入记入日志。</translation>
    </message>
    <message>
        <source>%1 is passed over, because its entries do not belong with the other logs.</source>
        <translation>已跳过 %1，因为其中的条目与其他日志不属于同一段历史。</translation>
    </message>
    <message>
        <source>The leader&apos;s clock stepped back at %1. Until the next change of leader, times are given %2 later than the log has them.</source>
        <translation>领导者的时钟在 %1 发生回拨。在下次更换领导者之前，显示的时间比日志中的晚 %2。</translation>
    </message>
    <message>
        <source>ClickHouse Keeper&apos;s own files are not supported. To keep a history of its locks, record them with &quot;lockctl serve --record&quot;.</source>
        <translation>不支持 ClickHouse Keeper 自己的文件。如需保留其锁的历史，请用 &quot;lockctl serve --record&quot; 录制。</translation>
    </message>
    <message>
        <source>Possibly old: this server has lost its quorum and is in read-only mode.</source>
        <translation>可能已过时：此服务器已失去法定人数，处于只读模式。</translation>
    </message>
    <message>
        <source>its %1 has a ${…} reference, which only Java can resolve. Write the value itself.</source>
        <translation>其 %1 含有 ${…} 引用，只有 Java 能解析。请直接写出值。</translation>
    </message>
    <message>
        <source>this is a server&apos;s zoo.cfg, and a client&apos;s properties are needed. Name the servers and the TLS files instead.</source>
        <translation>这是服务器的 zoo.cfg，而这里需要客户端的属性文件。请改为直接指定服务器和 TLS 文件。</translation>
    </message>
    <message>
        <source>%1 is a reference such as ${file:…}, which only Kafka can resolve.</source>
        <translation>%1 是形如 ${file:…} 的引用，只有 Kafka 能解析。</translation>
    </message>
    <message>
        <source>Kerberos service</source>
        <translation>Kerberos 服务</translation>
    </message>
    <message>
        <source>The first part of the servers&apos; principal; default zookeeper</source>
        <translation>服务器主体名的第一部分；默认为 zookeeper</translation>
    </message>
    <message>
        <source>%1 stays, because a waiter behind it cannot be removed and would be granted the lock.</source>
        <translation>%1 被保留，因为它后面的一个等待者无法移除，否则该等待者会获得锁。</translation>
    </message>
    <message numerus="yes">
        <source>%n lock(s) could not be read in full, so the session may have more nodes.</source>
        <translation>
            <numerusform>有 %n 个锁无法完整读取，因此该会话可能还有其他节点。</numerusform>
        </translation>
    </message>
    <message>
        <source>it has no section &quot;%1&quot;.</source>
        <translation>其中没有“%1”一节。</translation>
    </message>
    <message>
        <source>its section &quot;%1&quot; has neither a username nor Krb5LoginModule.</source>
        <translation>其“%1”一节既没有 username，也没有 Krb5LoginModule。</translation>
    </message>
    <message>
        <source>its section &quot;%1&quot; is not closed.</source>
        <translation>其“%1”一节没有闭合。</translation>
    </message>
    <message>
        <source>%1 has no zookeeper.connect, so name the servers.</source>
        <translation>%1 中没有 zookeeper.connect，请指定服务器。</translation>
    </message>
    <message>
        <source>never more inside than there are leases</source>
        <translation>进入的客户端从不多于租约数</translation>
    </message>
    <message>
        <source>The database refuses %1&apos;s write</source>
        <translation>数据库拒绝了 %1 的写入</translation>
    </message>
    <message>
        <source>The server removes an empty container</source>
        <translation>服务器删除一个空的容器节点</translation>
    </message>
    <message>
        <source>%1 holds more leases than there are.</source>
        <translation>%1 持有的租约超过了总数。</translation>
    </message>
    <message>
        <source>expected {sequence}, {owner} and {lock} once each at most.</source>
        <translation>{sequence}、{owner} 和 {lock} 最多各出现一次。</translation>
    </message>
    <message>
        <source>%1 probably holds, beside a client of another library</source>
        <translation>%1 很可能与另一个库的客户端同时持有锁</translation>
    </message>
    <message>
        <source>The server refused permission to read: this identity has no access.</source>
        <translation>服务器拒绝了读取权限：此身份无权访问。</translation>
    </message>
    <message>
        <source>The server refused permission to read. Use --user.</source>
        <translation>服务器拒绝了读取权限。请使用 --user。</translation>
    </message>
    <message>
        <source>The server refused %1 permission to read. The password is wrong, or this user has no access.</source>
        <translation>服务器拒绝了 %1 的读取权限。密码错误，或此用户无权访问。</translation>
    </message>
    <message>
        <source>Nothing was deleted.</source>
        <translation>没有删除任何内容。</translation>
    </message>
    <message>
        <source>The node&apos;s parent is too large to read.</source>
        <translation>该节点的父节点太大，无法读取。</translation>
    </message>
    <message>
        <source>The server hides this node&apos;s czxid, so it cannot be compared.</source>
        <translation>服务器隐藏了此节点的 czxid，因此无法比较。</translation>
    </message>
    <message>
        <source>The node&apos;s czxid is %1, so it is not the one that you named.</source>
        <translation>该节点的 czxid 是 %1，因此不是您指定的那个。</translation>
    </message>
    <message>
        <source>The connection is down.</source>
        <translation>连接已断开。</translation>
    </message>
    <message>
        <source>The locks have not been read yet.</source>
        <translation>尚未读取锁。</translation>
    </message>
    <message>
        <source>The picture is current.</source>
        <translation>画面是最新的。</translation>
    </message>
    <message>
        <source>Still trying.</source>
        <translation>仍在尝试。</translation>
    </message>
    <message>
        <source>%1 does not exist. It is watched in case it appears.</source>
        <translation>%1 不存在。仍会监视它，以防它出现。</translation>
    </message>
    <message>
        <source>Recording again.</source>
        <translation>已恢复录制。</translation>
    </message>
    <message>
        <source>The recording %1 is damaged at its beginning, so nothing in it can be read.</source>
        <translation>录制文件 %1 的开头已损坏，因此无法读取其中的任何内容。</translation>
    </message>
    <message>
        <source>If the guess is right, it is now with %1.</source>
        <translation>如果推测正确，现在由 %1 持有。</translation>
    </message>
    <message>
        <source>say which data means that the lock is held.</source>
        <translation>请说明哪些数据表示锁被持有。</translation>
    </message>
    <message numerus="yes">
        <source>%n ephemeral node(s) match(es) no known layout, so there may be other locks: %1.</source>
        <translation>
            <numerusform>%n 个临时节点不符合任何已知布局，因此可能还有其他锁：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>The session %1 has %2 ephemeral nodes that are not locks, such as %3.</source>
        <translation>会话 %1 有 %2 个不是锁的临时节点，例如 %3。</translation>
    </message>
    <message>
        <source>Nodes pile up</source>
        <translation>节点堆积</translation>
    </message>
    <message>
        <source>If the number grows, the client leaks nodes. They go when it restarts.</source>
        <translation>如果数量持续增长，说明客户端在泄漏节点。它们会在客户端重启时消失。</translation>
    </message>
    <message>
        <source>This lock is kept in the node&apos;s data, so nothing is deleted.</source>
        <translation>此锁保存在节点的数据中，因此不会删除任何内容。</translation>
    </message>
    <message>
        <source>Not known, because this queue is a guess. In some home-made locks, the client behind a removed waiter enters beside the holder.</source>
        <translation>未知，因为此队列只是推测。在某些自制的锁中，被移除等待者之后的客户端会与持有者同时进入。</translation>
    </message>
    <message>
        <source>Not known, because this queue is a guess.</source>
        <translation>未知，因为此队列只是推测。</translation>
    </message>
    <message>
        <source>%1 is not a lock node of any known layout, so nothing is deleted. Name a contender as status lists it.</source>
        <translation>%1 不是任何已知布局的锁节点，因此不会删除任何内容。请按 status 列出的形式指定竞争者。</translation>
    </message>
    <message>
        <source>If this node is itself a lock, set its dialect to exclusive.</source>
        <translation>如果此节点本身就是锁，请将其方言设为 exclusive。</translation>
    </message>
    <message>
        <source>Empty parents removed: %1.</source>
        <translation>已移除的空父节点：%1。</translation>
    </message>
    <message>
        <source>Left, because they were used meanwhile: %1.</source>
        <translation>因期间被使用而保留：%1。</translation>
    </message>
    <message>
        <source>Refused by the server: %1.</source>
        <translation>被服务器拒绝：%1。</translation>
    </message>
    <message>
        <source>It stopped early.</source>
        <translation>操作提前停止。</translation>
    </message>
    <message>
        <source>Empty parents below %1 that have been idle for %2: %3.</source>
        <translation>%1 之下已闲置 %2 的空父节点：%3。</translation>
    </message>
    <message>
        <source>Such as %1</source>
        <translation>例如 %1</translation>
    </message>
    <message>
        <source>They are in %1 folders.</source>
        <translation>它们分布在 %1 个文件夹中。</translation>
    </message>
    <message>
        <source>Left, because nothing proves that they have been idle for that long: %1.</source>
        <translation>因无法证明已闲置这么久而保留：%1。</translation>
    </message>
    <message>
        <source>Left, because a known system needs them or a rule ignores them: %1.</source>
        <translation>因已知系统需要或被规则忽略而保留：%1。</translation>
    </message>
    <message>
        <source>Paths that could not be read: %1.</source>
        <translation>无法读取的路径：%1。</translation>
    </message>
    <message>
        <source>A kazoo Lock object creates its path only once. One that a process has kept since its last use fails at its next acquire. Curator creates the path again.</source>
        <translation>kazoo 的 Lock 对象只创建一次路径。进程自上次使用后一直保留的对象会在下次获取时失败。Curator 会重新创建路径。</translation>
    </message>
    <message>
        <source>An empty lock parent looks like any other folder that has been emptied, so name a path that has only locks. A removed parent loses its ACL, and its numbers start again at 0.</source>
        <translation>锁的空父节点与其他被清空的文件夹没有区别，因此请指定只包含锁的路径。被移除的父节点会丢失其 ACL，其序号也会从 0 重新开始。</translation>
    </message>
    <message numerus="yes">
        <source>Keeping out removed %n more node(s).</source>
        <translation>
            <numerusform>持续驱逐又移除了 %n 个节点。</numerusform>
        </translation>
    </message>
    <message>
        <source>It has stopped, because the session seems to have ended.</source>
        <translation>会话似乎已结束，因此驱逐已停止。</translation>
    </message>
    <message>
        <source>It has stopped, so a process that is still running can take locks again.</source>
        <translation>驱逐已停止，因此仍在运行的进程可以再次获取锁。</translation>
    </message>
    <message>
        <source>Keeping out does not stop the process. It gets a free lock before its node can be removed, and may then work beside the next holder.</source>
        <translation>持续驱逐不会停止该进程。它会在节点被移除之前得到空闲的锁，随后可能与下一个持有者同时工作。</translation>
    </message>
    <message>
        <source>They do no harm, but take up the servers&apos; memory. Remove them with Clean Up, or with lockctl clean.</source>
        <translation>它们无害，但会占用服务器内存。请用“清理”或 lockctl clean 移除。</translation>
    </message>
    <message>
        <source>%1 in %2 (%3)</source>
        <translation>%2 中的 %1（%3）</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) came back: %1. The process is still running, and must be stopped for the release to last.</source>
        <translation>
            <numerusform>%n 个节点又出现了：%1。该进程仍在运行，必须停止它，释放才能持久。</numerusform>
        </translation>
    </message>
    <message>
        <source>Several owners share the session %1: %2. To free only one of them, release by owner.</source>
        <translation>多个所有者共用会话 %1：%2。若只想释放其中一个，请按所有者释放。</translation>
    </message>
    <message>
        <source>The same sessions keep their other nodes in these locks: %1.</source>
        <translation>这些会话在以下锁中的其他节点会保留：%1。</translation>
    </message>
    <message>
        <source>Their registrations and other nodes that are not locks stay: %1.</source>
        <translation>它们的注册节点及其他非锁节点会保留：%1。</translation>
    </message>
    <message>
        <source>Unpacked from gzip:</source>
        <translation>由 gzip 解压：</translation>
    </message>
    <message>
        <source>The first MiB, unpacked from gzip:</source>
        <translation>由 gzip 解压的前 1 MiB：</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>创建于</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>写入于</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>子节点</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message numerus="yes">
        <source>%n byte(s)</source>
        <translation>
            <numerusform>%n 字节</numerusform>
        </translation>
    </message>
    <message>
        <source>ACL</source>
        <translation>ACL</translation>
    </message>
    <message>
        <source>The server refuses permission to read the data.</source>
        <translation>服务器拒绝读取数据的权限。</translation>
    </message>
    <message>
        <source>ephemeral</source>
        <translation>临时</translation>
    </message>
    <message>
        <source>The listing of %1 takes %2 kB. A Java client with default settings reads at most 1 MB, and loses its connection if it lists this path.</source>
        <translation>%1 的子节点列表有 %2 kB。使用默认设置的 Java 客户端最多读取 1 MB，列出此路径时会断开连接。</translation>
    </message>
    <message>
        <source>The listing of %1 takes %2 kB, which is near the 1 MB that a Java client with default settings can read.</source>
        <translation>%1 的子节点列表有 %2 kB，已接近默认设置的 Java 客户端所能读取的 1 MB。</translation>
    </message>
    <message>
        <source>A server does not tell its clients&apos; addresses: no AdminServer answered on port %1. Check its settings admin.enableServer and admin.serverPort.</source>
        <translation>有服务器未提供其客户端的地址：端口 %1 上没有 AdminServer 响应。请检查其 admin.enableServer 和 admin.serverPort 设置。</translation>
    </message>
    <message>
        <source>A server does not tell its clients&apos; addresses. Add cons to its setting 4lw.commands.whitelist, or give its AdminServer&apos;s port (--admin-port), which is 8080 by default.</source>
        <translation>有服务器未提供其客户端的地址。请将 cons 加入其 4lw.commands.whitelist 设置，或提供其 AdminServer 的端口（--admin-port），默认为 8080。</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>连接数</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>not serving</source>
        <translation>未提供服务</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>无响应</translation>
    </message>
    <message>
        <source>No server answers.</source>
        <translation>没有服务器响应。</translation>
    </message>
    <message>
        <source>There is no quorum: no server that answers is part of one.</source>
        <translation>没有法定人数：响应的服务器都不在法定人数之中。</translation>
    </message>
    <message>
        <source>This is a single server, with nothing to take over if it fails.</source>
        <translation>这是单台服务器，故障时没有其他服务器可以接管。</translation>
    </message>
    <message>
        <source>%1 of %2 voting servers are seen to serve.</source>
        <translation>%2 台投票服务器中，可见 %1 台在提供服务。</translation>
    </message>
    <message>
        <source>The quorum is at risk: one more failure stops the ensemble.</source>
        <translation>法定人数有风险：再有一台故障，集群就会停止。</translation>
    </message>
    <message>
        <source>The others were not asked. Name all the servers to see whether the quorum is at risk.</source>
        <translation>未询问其余服务器。请指定所有服务器，以查看法定人数是否有风险。</translation>
    </message>
    <message>
        <source>%1 had too few turns in this period to measure its load.</source>
        <translation>%1 在此时段内的轮次太少，无法测量其负载。</translation>
    </message>
    <message>
        <source>The waiters of %1 cannot be seen, so its load cannot be measured.</source>
        <translation>%1 的等待者不可见，因此无法测量其负载。</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln lock(s))</source>
        <translation>
            <numerusform>%1（%Ln 个锁）</numerusform>
        </translation>
    </message>
    <message>
        <source>It is busy %1 of the time, but its waiters cannot be seen, so its cost is not known.</source>
        <translation>它有 %1 的时间被占用，但其等待者不可见，因此代价未知。</translation>
    </message>
    <message>
        <source>Nobody had to wait.</source>
        <translation>无人需要等待。</translation>
    </message>
    <message>
        <source>Nobody held it during %1 of the waiting.</source>
        <translation>在 %1 的等待时间里，无人持有它。</translation>
    </message>
    <message>
        <source>One hold by %1, of %2 until %3, caused %4 of the waiting.</source>
        <translation>%1 的一次持有（历时 %2，至 %3）造成了 %4 的等待。</translation>
    </message>
    <message>
        <source>%1 holds it %2 of the time, and causes %3 of the waiting.</source>
        <translation>%1 有 %2 的时间持有它，造成了 %3 的等待。</translation>
    </message>
    <message>
        <source>%1 causes %2 of the waiting in this family.</source>
        <translation>%1 造成了此锁族中 %2 的等待。</translation>
    </message>
    <message>
        <source>It is busy %1 of the time, so any more load will only queue.</source>
        <translation>它有 %1 的时间被占用，再增加负载只会排队。</translation>
    </message>
    <message>
        <source>The waiting is spread over the family, whose locks are busy %1 of the time.</source>
        <translation>等待分散在整个锁族中，其中的锁有 %1 的时间被占用。</translation>
    </message>
    <message numerus="yes">
        <source>It is busy %1 of the time, and its queue grew to %Ln client(s).</source>
        <translation>
            <numerusform>它有 %1 的时间被占用，队列最长时有 %Ln 个客户端。</numerusform>
        </translation>
    </message>
    <message>
        <source>From %1 to %2, clients waited %3 in all.</source>
        <translation>从 %1 到 %2，客户端共等待了 %3。</translation>
    </message>
    <message>
        <source>Gaps of %1 are left out.</source>
        <translation>共 %1 的空缺未计入。</translation>
    </message>
    <message numerus="yes">
        <source>The waiters of %Ln lock(s) cannot be seen.</source>
        <translation>
            <numerusform>有 %Ln 个锁的等待者不可见。</numerusform>
        </translation>
    </message>
    <message>
        <source>Total wait</source>
        <translation>总等待</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>放弃次数</translation>
    </message>
    <message>
        <source>Median wait</source>
        <translation>等待中位数</translation>
    </message>
    <message>
        <source>99% wait</source>
        <translation>99% 等待</translation>
    </message>
    <message>
        <source>Waiting caused</source>
        <translation>造成的等待</translation>
    </message>
    <message>
        <source>Own waiting</source>
        <translation>自身等待</translation>
    </message>
    <message>
        <source>Mean queue before</source>
        <translation>之前平均队长</translation>
    </message>
    <message>
        <source>Mean queue after</source>
        <translation>之后平均队长</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Contention</source>
        <translation>争用</translation>
    </message>
    <message>
        <source>Compared with another period</source>
        <translation>与另一时段的比较</translation>
    </message>
    <message>
        <source>expected one number, not a list.</source>
        <translation>应为一个数字，而不是列表。</translation>
    </message>
    <message>
        <source>expected a number from %1 to %2.</source>
        <translation>应为 %1 到 %2 之间的数字。</translation>
    </message>
    <message>
        <source>Shards</source>
        <translation>分片数</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>对策</translation>
    </message>
    <message>
        <source>Median wait (ms)</source>
        <translation>等待中位数（ms）</translation>
    </message>
    <message>
        <source>Only a client that takes one lock can have shards.</source>
        <translation>只有获取单个锁的客户端才能使用分片。</translation>
    </message>
    <message>
        <source>A lock has at most %1 shards, and clients times shards is at most %2.</source>
        <translation>一个锁最多有 %1 个分片，且客户端数乘以分片数不得超过 %2。</translation>
    </message>
    <message numerus="yes">
        <source>%n shard(s)</source>
        <translation>
            <numerusform>%n 个分片</numerusform>
        </translation>
    </message>
    <message>
        <source>expected at most %1 numbers.</source>
        <translation>最多只能有 %1 个数字。</translation>
    </message>
    <message>
        <source>This scenario repeats the load of a real lock, so it runs only in the sandbox.</source>
        <translation>此场景重现真实锁的负载，因此只能在沙箱中运行。</translation>
    </message>
    <message>
        <source>The load that was measured from %1 to %2.</source>
        <translation>从 %1 到 %2 测得的负载。</translation>
    </message>
    <message>
        <source>%1 has %2 clients, and a scenario can have %3.</source>
        <translation>%1 有 %2 个客户端，而一个场景最多只能有 %3 个。</translation>
    </message>
    <message>
        <source>Unchanged, the scenario gives %1 grants a second and a median wait of %2. Measured were %3 and %4.</source>
        <translation>不作改动时，场景每秒获锁 %1 次，等待中位数为 %2。实测值为 %3 和 %4。</translation>
    </message>
    <message>
        <source>That is a close match.</source>
        <translation>两者很接近。</translation>
    </message>
    <message>
        <source>That is a poor match, so do not rely on its predictions. A period of steady load may match better.</source>
        <translation>两者相差较大，请勿依赖其预测。选择负载平稳的时段可能更接近。</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>现状</translation>
    </message>
    <message>
        <source>Holds half as long</source>
        <translation>持有时间减半</translation>
    </message>
    <message>
        <source>Without %1</source>
        <translation>去掉 %1</translation>
    </message>
    <message>
        <source>A client gives up again and again, while others take this lock.</source>
        <translation>一个客户端反复放弃，而其他客户端不断取得这把锁。</translation>
    </message>
    <message numerus="yes">
        <source>%n client(s) wait(s), the first for %1, although the holder is not stuck.</source>
        <translation>
            <numerusform>%n 个客户端在等待，最早的已等 %1，但持有者并未卡住。</numerusform>
        </translation>
    </message>
    <message>
        <source>Starved</source>
        <translation>饥饿</translation>
    </message>
    <message>
        <source>Overloaded</source>
        <translation>过载</translation>
    </message>
    <message>
        <source>Let it wait for longer, so that it keeps its place in the queue, or shorten the others&apos; holds.</source>
        <translation>让它等待更久以保住队列中的位置，或缩短其他客户端的持有时间。</translation>
    </message>
    <message>
        <source>Releasing the holder does not help. Shorten the holds, or split the lock by key.</source>
        <translation>释放持有者没有帮助。请缩短持有时间，或按键拆分这把锁。</translation>
    </message>
    <message>
        <source>an election</source>
        <translation>选举</translation>
    </message>
    <message>
        <source>holds of up to %1</source>
        <translation>持有最长 %1</translation>
    </message>
    <message>
        <source>waits of up to %1</source>
        <translation>等待最长 %1</translation>
    </message>
    <message>
        <source>%1 may be stuck. Who holds it is not known.</source>
        <translation>%1 可能卡住了。不知道持有者是谁。</translation>
    </message>
    <message>
        <source>%1 may be stuck: it has held %2 for at least %3, and the nodes do not show since when.</source>
        <translation>%1 可能卡住了：它已持有 %2 至少 %3，节点无法显示从何时开始。</translation>
    </message>
    <message numerus="yes">
        <source>%1 has held %2 for %3 and blocks %n client(s).</source>
        <translation>
            <numerusform>%1 已持有 %2 达 %3，阻塞了 %n 个客户端。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has held %2 for %3.</source>
        <translation>%1 已持有 %2 达 %3。</translation>
    </message>
    <message>
        <source>Others have tried and left.</source>
        <translation>其他客户端尝试后已离开。</translation>
    </message>
    <message numerus="yes">
        <source>%n client(s) of %1</source>
        <translation>
            <numerusform>%1 的 %n 个客户端</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 have waited for each other for %2, which blocks %n client(s).</source>
        <translation>
            <numerusform>%1 已互相等待 %2，阻塞了 %n 个客户端。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may have waited for each other for %2, which blocks %n client(s).</source>
        <translation>
            <numerusform>%1 可能已互相等待 %2，阻塞了 %n 个客户端。</numerusform>
        </translation>
    </message>
    <message>
        <source>Ensemble down</source>
        <translation>集群不可用</translation>
    </message>
    <message>
        <source>Deadlock</source>
        <translation>死锁</translation>
    </message>
    <message>
        <source>Stuck holder</source>
        <translation>持有者卡住</translation>
    </message>
    <message>
        <source>Cannot tell yet</source>
        <translation>尚无法判断</translation>
    </message>
    <message>
        <source>Unsafe</source>
        <translation>不安全</translation>
    </message>
    <message>
        <source>No leader of the ensemble has answered for %1. The servers have stalled, lost their quorum, or cannot be reached.</source>
        <translation>集群的领导者已有 %1 没有响应。服务器已停顿、失去法定人数，或无法连接。</translation>
    </message>
    <message numerus="yes">
        <source>%1 has given up on %2 %n time(s) in %3, and has not held it once.</source>
        <translation>
            <numerusform>%1 在 %3 内放弃 %2 达 %n 次，一次也没有取得。</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at the ZooKeeper servers and the way to them. Release nothing: no holder is to blame.</source>
        <translation>请检查 ZooKeeper 服务器及其网络。不要释放任何锁：这不是持有者的责任。</translation>
    </message>
    <message>
        <source>Watch it for as long as its threshold. If it changes hands, it is busy and not stuck.</source>
        <translation>请观察一个阈值的时长。如果锁易手，说明它只是繁忙，并未卡住。</translation>
    </message>
    <message>
        <source>Stop or release one holder in the cycle. Then make the clients take locks in one order.</source>
        <translation>停止或释放环中的一个持有者。然后让客户端按同一顺序加锁。</translation>
    </message>
    <message>
        <source>Holds: %1</source>
        <translation>持有：%1</translation>
    </message>
    <message>
        <source>Held up behind that: %1</source>
        <translation>因此受阻：%1</translation>
    </message>
    <message>
        <source>Sessions: %1</source>
        <translation>会话：%1</translation>
    </message>
    <message>
        <source>This node has gone already.</source>
        <translation>该节点已不存在。</translation>
    </message>
    <message numerus="yes">
        <source>(%Ln lock(s))</source>
        <translation>
            <numerusform>（%Ln 把锁）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lock(s)</source>
        <translation>
            <numerusform>%Ln 把锁</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 held</source>
        <translation>%1 把被持有</translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s).</source>
        <translation>
            <numerusform>另有 %n 个故障。</numerusform>
        </translation>
    </message>
    <message>
        <source>No problem involves these locks now.</source>
        <translation>目前没有故障涉及这些锁。</translation>
    </message>
    <message>
        <source>Locks in this report: %1. Changed from this window: %2.</source>
        <translation>本报告中的锁：%1。在此窗口中更改的：%2。</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Not looked at, because the server refuses permission: %1.</source>
        <translation>因服务器拒绝授权而未查看：%1。</translation>
    </message>
    <message>
        <source>Not looked at, because of too many nodes: %1.</source>
        <translation>因节点过多而未查看：%1。</translation>
    </message>
    <message>
        <source>The ensemble has a new leader.</source>
        <translation>集群有了新的领导者。</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>从 %1 到 %2。</translation>
    </message>
    <message>
        <source>From %1 on.</source>
        <translation>自 %1 起。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Leave this holder alone. It waits for another lock, so deal with the root blocker.</source>
        <translation>不要动这个持有者。它在等待另一把锁，请处理阻塞源头。</translation>
    </message>
    <message>
        <source>An error</source>
        <translation>出错</translation>
    </message>
    <message>
        <source>wrong node</source>
        <translation>节点不对</translation>
    </message>
    <message>
        <source>on the parent</source>
        <translation>监听父节点</translation>
    </message>
    <message>
        <source>no watch</source>
        <translation>没有监听</translation>
    </message>
    <message numerus="yes">
        <source>%n waiter(s) set no watch on the node ahead. Such a client polls, will never wake, or has gone in without the lock.</source>
        <translation>
            <numerusform>%n 个等待者没有监听前一个节点。这样的客户端要么在轮询，要么永远不会醒来，要么没拿到锁就进入了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n waiter(s) set a watch on another node than the one ahead. Such a client wakes too early, or too late.</source>
        <translation>
            <numerusform>%n 个等待者监听的不是前一个节点。这样的客户端会醒得太早或太晚。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n waiter(s) set a watch on the parent. Every change wakes every such client.</source>
        <translation>
            <numerusform>%n 个等待者在监听父节点。每次变化都会唤醒所有这样的客户端。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n child(ren)</source>
        <translation>
            <numerusform>%n 个子节点</numerusform>
        </translation>
    </message>
    <message>
        <source>NoNode: the parent is missing</source>
        <translation>NoNode：父节点不存在</translation>
    </message>
    <message>
        <source>the reply to %1 is lost</source>
        <translation>%1 的响应丢失</translation>
    </message>
    <message>
        <source>opens a session</source>
        <translation>打开会话</translation>
    </message>
    <message>
        <source>connects again</source>
        <translation>重新连接</translation>
    </message>
    <message>
        <source>the connection breaks</source>
        <translation>连接中断</translation>
    </message>
    <message>
        <source>closes its session</source>
        <translation>关闭会话</translation>
    </message>
    <message>
        <source>%1 to read</source>
        <translation>%1 读</translation>
    </message>
    <message>
        <source>%1 to write</source>
        <translation>%1 写</translation>
    </message>
    <message>
        <source>The clients ask for the lock in this order: %1.</source>
        <translation>客户端按此顺序申请锁：%1。</translation>
    </message>
    <message>
        <source>The sequence numbers are about to reach %1.</source>
        <translation>序号即将达到 %1。</translation>
    </message>
    <message>
        <source>Four clients ask for the lock at the same moment.</source>
        <translation>四个客户端同时申请锁。</translation>
    </message>
    <message>
        <source>A reader waits for another reader, although no writer is there.</source>
        <translation>没有写者，读者却在等待另一个读者。</translation>
    </message>
    <message>
        <source>%1 crashes while it holds, and its session expires.</source>
        <translation>%1 在持有锁时崩溃，其会话过期。</translation>
    </message>
    <message>
        <source>%1 crashes while it waits, and its session expires.</source>
        <translation>%1 在等待时崩溃，其会话过期。</translation>
    </message>
    <message>
        <source>A&apos;s session expires while it holds.</source>
        <translation>A 持有锁时会话过期。</translation>
    </message>
    <message>
        <source>A holder stayed inside after its session had expired, while the next client entered. Curator&apos;s own locks do so too. Say &quot;lost&quot; when the connection is lost, and stop the work.</source>
        <translation>持有者在会话过期后仍留在临界区，而下一个客户端已经进入。Curator 自带的锁也是如此。请在连接丢失时输出“lost”并停止工作。</translation>
    </message>
    <message>
        <source>B enters. Only then does A release, and C ask for the lock.</source>
        <translation>B 进入。之后 A 才释放，C 再申请锁。</translation>
    </message>
    <message>
        <source>B asks for the free lock. One of its requests is held back, while A asks.</source>
        <translation>B 申请空闲的锁。它的一个请求被扣住，此时 A 也来申请。</translation>
    </message>
    <message>
        <source>A holds, and B asks for the lock. One of B&apos;s requests is held back until A has released.</source>
        <translation>A 持有锁，B 申请锁。B 的一个请求被扣住，直到 A 释放。</translation>
    </message>
    <message>
        <source>A holds and B waits. A releases. One of B&apos;s next requests is held back, while A asks again.</source>
        <translation>A 持有锁，B 等待。A 释放。B 随后的一个请求被扣住，此时 A 再次申请。</translation>
    </message>
    <message>
        <source>B asks for the free lock.</source>
        <translation>B 申请空闲的锁。</translation>
    </message>
    <message>
        <source>B holds and A waits. B releases, and asks again.</source>
        <translation>B 持有锁，A 等待。B 释放后再次申请。</translation>
    </message>
    <message>
        <source>A holds, and B asks for the lock.</source>
        <translation>A 持有锁，B 申请锁。</translation>
    </message>
    <message>
        <source>A holds and B waits. A releases.</source>
        <translation>A 持有锁，B 等待。A 释放。</translation>
    </message>
    <message>
        <source>Four clients took turns for twelve rounds, and the sequence numbers gained a digit three times.</source>
        <translation>四个客户端轮流进行了十二轮，序号三次增加位数。</translation>
    </message>
    <message>
        <source>Three clients asked to read and to write, in five orders.</source>
        <translation>三个客户端以五种顺序申请读和写。</translation>
    </message>
    <message>
        <source>The holder crashed while others waited.</source>
        <translation>其他客户端等待时，持有者崩溃。</translation>
    </message>
    <message>
        <source>Each request of a waiter in turn was held back, while another client released or asked.</source>
        <translation>依次扣住等待者的每个请求，同时另一个客户端释放或申请锁。</translation>
    </message>
    <message>
        <source>Each reply of an acquire and of a release in turn was lost.</source>
        <translation>依次丢失获取和释放过程中的每个响应。</translation>
    </message>
    <message>
        <source>The program did not say &quot;ready&quot; within %1 s. It must print that word as a line of its own on standard output, and flush it.</source>
        <translation>程序在 %1 秒内没有输出“ready”。它必须把这个词单独作为一行写到标准输出，并刷新缓冲区。</translation>
    </message>
    <message>
        <source>is told: %1</source>
        <translation>收到指令：%1</translation>
    </message>
    <message>
        <source>%1 is told to release, and has not answered after %2 s.</source>
        <translation>%1 收到释放指令，%2 秒后仍未回答。</translation>
    </message>
    <message>
        <source>crashes</source>
        <translation>崩溃</translation>
    </message>
    <message>
        <source>its session expires</source>
        <translation>会话过期</translation>
    </message>
    <message>
        <source>%1 neither holds nor waits, but its node %2 is still there. It stays for as long as the session lives.</source>
        <translation>%1 既不持有也不等待，但它的节点 %2 仍然存在。只要会话还在，节点就不会消失。</translation>
    </message>
    <message>
        <source>%1 still waits, although nobody has been inside for %2 s.</source>
        <translation>已有 %2 秒无人在临界区内，%1 却仍在等待。</translation>
    </message>
    <message>
        <source>Its last request was %1.</source>
        <translation>它的最后一个请求是 %1。</translation>
    </message>
    <message>
        <source>It has no watch, so no event can wake it.</source>
        <translation>它没有监听，因此没有事件能唤醒它。</translation>
    </message>
    <message>
        <source>It watches %1.</source>
        <translation>它在监听 %1。</translation>
    </message>
    <message>
        <source>It has more than one node: %1.</source>
        <translation>它有不止一个节点：%1。</translation>
    </message>
    <message>
        <source>%1 is persistent, so it does not go with a session.</source>
        <translation>%1 是持久节点，不会随会话消失。</translation>
    </message>
    <message numerus="yes">
        <source>(%n message(s) left out)</source>
        <translation>
            <numerusform>（省略 %n 条消息）</numerusform>
        </translation>
    </message>
    <message>
        <source>The trial was stopped.</source>
        <translation>试验已停止。</translation>
    </message>
    <message>
        <source>%1&apos;s connection breaks, and %2. The server has carried it out.</source>
        <translation>%1 的连接中断，%2。服务器已经执行了该请求。</translation>
    </message>
    <message>
        <source>says: %1</source>
        <translation>输出：%1</translation>
    </message>
    <message>
        <source>%1 says &quot;%2&quot;, although no fault has struck.</source>
        <translation>没有发生任何故障，%1 却输出了“%2”。</translation>
    </message>
    <message>
        <source>%1 says &quot;acquired&quot;, although it was not asked.</source>
        <translation>%1 没有收到指令，却输出了“acquired”。</translation>
    </message>
    <message>
        <source>%1 enters, although %2 still has the lock.</source>
        <translation>%2 仍持有锁，%1 却进入了。</translation>
    </message>
    <message>
        <source>The program ended with the code %1 before it said &quot;ready&quot;.</source>
        <translation>程序在输出“ready”之前就以代码 %1 退出了。</translation>
    </message>
    <message>
        <source>ends with the code %1</source>
        <translation>以代码 %1 退出</translation>
    </message>
    <message>
        <source>%1 ends with the code %2, although no fault has struck.</source>
        <translation>没有发生任何故障，%1 却以代码 %2 退出了。</translation>
    </message>
    <message>
        <source>its next request is held back</source>
        <translation>下一个请求被扣住</translation>
    </message>
    <message>
        <source>%1 takes the lock and releases it, while no other client asks.</source>
        <translation>%1 获取锁后释放，期间没有其他客户端申请。</translation>
    </message>
    <message>
        <source>One release woke all the waiters, although only one can go on.</source>
        <translation>一次释放唤醒了所有等待者，但只有一个能继续。</translation>
    </message>
    <message>
        <source>A waiter got the lock with no event to wake it, so it polls. A watch would be quicker, and would spare the server.</source>
        <translation>等待者没有被事件唤醒就获得了锁，说明它在轮询。使用监听更快，也能减轻服务器负担。</translation>
    </message>
    <message>
        <source>The trial runs copies of the program with your own rights. It is not confined in any way.</source>
        <translation>试验会以您自己的权限运行该程序的多个副本，不做任何隔离。</translation>
    </message>
    <message>
        <source>It needs a state for each client.</source>
        <translation>每个客户端都需要一个状态。</translation>
    </message>
    <message>
        <source>One client alone</source>
        <translation>单个客户端</translation>
    </message>
    <message>
        <source>Clients contend</source>
        <translation>客户端竞争</translation>
    </message>
    <message>
        <source>Readers and writers contend</source>
        <translation>读者与写者竞争</translation>
    </message>
    <message>
        <source>The holder crashes</source>
        <translation>持有者崩溃</translation>
    </message>
    <message>
        <source>A waiter crashes</source>
        <translation>等待者崩溃</translation>
    </message>
    <message>
        <source>A request is held back</source>
        <translation>请求被扣住</translation>
    </message>
    <message>
        <source>A reply is lost</source>
        <translation>响应丢失</translation>
    </message>
    <message numerus="yes">
        <source>The lock failed %1 of %n trial(s).</source>
        <translation>
            <numerusform>%n 项试验中，该锁有 %1 项未通过。</numerusform>
        </translation>
    </message>
    <message>
        <source>The lock passed %1 trials, in %2 runs. That is no proof: other orders of events, several faults at once, and threads that share one lock object were not tried.</source>
        <translation>该锁通过了 %1 项试验，共运行 %2 次。这不是证明：其他事件顺序、同时发生的多个故障以及共用一个锁对象的线程都没有试过。</translation>
    </message>
    <message>
        <source>It has no trial.</source>
        <translation>其中没有试验。</translation>
    </message>
    <message>
        <source>There is no queue: whoever asks first holds next.</source>
        <translation>没有队列：谁先申请，谁就是下一个持有者。</translation>
    </message>
    <message>
        <source>A lock not taken</source>
        <translation>少拿了一个锁</translation>
    </message>
    <message>
        <source>%1 stops with an error.</source>
        <translation>%1 因错误而停止。</translation>
    </message>
    <message>
        <source>%1 is inside without all the nodes that the lesson asks for.</source>
        <translation>%1 已进入，但没有拿到课程要求的全部节点。</translation>
    </message>
    <message>
        <source>session …%1</source>
        <translation>会话 …%1</translation>
    </message>
    <message>
        <source>a holder has every lock</source>
        <translation>持有者拿到了所有的锁</translation>
    </message>
    <message numerus="yes">
        <source>Proved for every schedule of %n client(s), each taking the lock %1 times (%L2 states): %3.</source>
        <translation>
            <numerusform>已对 %n 个客户端各取锁 %1 次的所有调度完成证明（%L2 个状态）：%3。</numerusform>
        </translation>
    </message>
    <message>
        <source>It also holds for two clients with two turns each, while the sequence numbers gain a digit.</source>
        <translation>两个客户端各取两次锁、且序号增加位数时，结论同样成立。</translation>
    </message>
    <message>
        <source>Second turns were searched only in part.</source>
        <translation>第二轮只搜索了一部分。</translation>
    </message>
    <message>
        <source>%1 random schedules with up to %2 clients, three turns and longer numbers found nothing either.</source>
        <translation>另外 %1 种随机调度（最多 %2 个客户端、三轮、更长的序号）也没有发现问题。</translation>
    </message>
    <message>
        <source>The next step makes the script fail: %1</source>
        <translation>下一步会使脚本出错：%1</translation>
    </message>
    <message>
        <source>The next step makes the script fail at line %1: %2</source>
        <translation>下一步会使脚本在第 %1 行出错：%2</translation>
    </message>
    <message>
        <source>expected names below the lock&apos;s path, with no slash in front.</source>
        <translation>应为锁路径之下的名称，开头不带斜杠。</translation>
    </message>
    <message>
        <source>there is no such file or folder.</source>
        <translation>没有这个文件或目录。</translation>
    </message>
    <message>
        <source>it has no Lua script.</source>
        <translation>其中没有 Lua 脚本。</translation>
    </message>
    <message>
        <source>No script was handed in for this lesson.</source>
        <translation>这一课没有提交脚本。</translation>
    </message>
    <message>
        <source>The search did not end, so nothing is proved. It found no failure in %L1 states.</source>
        <translation>搜索没有结束，因此什么也没有证明。在 %L1 个状态中未发现问题。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>The trial was suspended for too long, so it has no verdict.</source>
        <translation>试验暂停得太久，因此没有结论。</translation>
    </message>
    <message>
        <source>A keeps the lock for %1 s.</source>
        <translation>A 持有锁 %1 秒。</translation>
    </message>
    <message>
        <source>B&apos;s session expires while it waits.</source>
        <translation>B 在等待时会话过期。</translation>
    </message>
    <message>
        <source>A holds and C waits. B asks, and one of its requests is held back until C has crashed.</source>
        <translation>A 持有锁，C 等待。B 申请锁，它的一个请求被扣住，直到 C 崩溃。</translation>
    </message>
    <message>
        <source>The holder kept the lock for %1 s while another client waited.</source>
        <translation>另一个客户端等待时，持有者持锁 %1 秒。</translation>
    </message>
    <message>
        <source>A waiter in the middle of the queue crashed, also while the next one was joining.</source>
        <translation>队列中间的等待者崩溃，包括在下一个客户端正在排队时。</translation>
    </message>
    <message>
        <source>The holder&apos;s session expired, and it released after the next client had entered. A waiter&apos;s session expired too.</source>
        <translation>持有者的会话过期，并在下一个客户端进入后才释放。等待者的会话也过期了一次。</translation>
    </message>
    <message>
        <source>%1 deletes %2, which is %3&apos;s node.</source>
        <translation>%1 删除了 %2，而那是 %3 的节点。</translation>
    </message>
    <message>
        <source>That is the node of %1, which waits too.</source>
        <translation>那是 %1 的节点，而它也在等待。</translation>
    </message>
    <message>
        <source>The trial&apos;s fault has not even struck yet.</source>
        <translation>试验中的故障此时还没有发生。</translation>
    </message>
    <message>
        <source>It is not among the clients.</source>
        <translation>它不在客户端之列。</translation>
    </message>
    <message>
        <source>A long hold</source>
        <translation>长时间持有</translation>
    </message>
    <message>
        <source>A session expires</source>
        <translation>会话过期</translation>
    </message>
    <message>
        <source>The input is not valid.</source>
        <translation>输入无效。</translation>
    </message>
    <message>
        <source>The address is not valid.</source>
        <translation>地址无效。</translation>
    </message>
    <message>
        <source>The host&apos;s name cannot be found.</source>
        <translation>找不到该主机名。</translation>
    </message>
    <message>
        <source>The connection cannot be made.</source>
        <translation>无法建立连接。</translation>
    </message>
    <message>
        <source>The chroot does not exist on the server.</source>
        <translation>服务器上不存在该 chroot。</translation>
    </message>
    <message>
        <source>The login or the permission was refused.</source>
        <translation>登录被拒绝，或没有权限。</translation>
    </message>
    <message>
        <source>The session was lost.</source>
        <translation>会话已丢失。</translation>
    </message>
    <message>
        <source>Someone deleted the client&apos;s node.</source>
        <translation>有人删除了该客户端的节点。</translation>
    </message>
    <message>
        <source>The path&apos;s sequence numbers have run out.</source>
        <translation>该路径的序号已用尽。</translation>
    </message>
    <message>
        <source>The lock was used from the wrong thread.</source>
        <translation>在错误的线程中使用了该锁。</translation>
    </message>
    <message>
        <source>The lock is not held.</source>
        <translation>未持有该锁。</translation>
    </message>
    <message>
        <source>A reader cannot become a writer.</source>
        <translation>读者不能升级为写者。</translation>
    </message>
    <message>
        <source>The client has been closed.</source>
        <translation>客户端已关闭。</translation>
    </message>
    <message>
        <source>This process has run out of threads or files.</source>
        <translation>本进程的线程或文件描述符已用尽。</translation>
    </message>
    <message>
        <source>Another recipe is using the path.</source>
        <translation>另一种方案正在使用该路径。</translation>
    </message>
    <message>
        <source>The server&apos;s certificate or key is not trusted.</source>
        <translation>服务器的证书或密钥不受信任。</translation>
    </message>
    <message>
        <source>A file with certificates or keys cannot be used.</source>
        <translation>无法使用证书或密钥文件。</translation>
    </message>
    <message>
        <source>The server reported an error.</source>
        <translation>服务器报告了错误。</translation>
    </message>
    <message>
        <source>From %1 on, there were too many problems to follow each to the second. Their times can be late by %2, and a shorter problem can be missing.</source>
        <translation>从 %1 起问题太多，无法逐一精确到秒。它们的时间最多可能晚 %2，更短的问题可能被遗漏。</translation>
    </message>
    <message numerus="yes">
        <source>%n shorter or less urgent problem(s) were left out.</source>
        <translation>
            <numerusform>已省略 %n 个较短或较不紧急的问题。</numerusform>
        </translation>
    </message>
    <message>
        <source>To see them all, give &quot;lockctl history&quot; a shorter period, fewer paths or a longer threshold.</source>
        <translation>要查看全部问题，请为 &quot;lockctl history&quot; 指定更短的时段、更少的路径或更长的阈值。</translation>
    </message>
    <message>
        <source>gap: nothing seen</source>
        <translation>缺口：无观测数据</translation>
    </message>
    <message>
        <source>Nothing was seen in this period, because it lies in a gap.</source>
        <translation>此时段位于空缺之中，因此没有观测到任何内容。</translation>
    </message>
    <message>
        <source>No lock was used in this period.</source>
        <translation>此时段内没有锁被使用。</translation>
    </message>
    <message>
        <source>From %1 on, the recorder&apos;s threshold of %2 applies to holds and waits.</source>
        <translation>自 %1 起，持有和等待按录制器的阈值 %2 判定。</translation>
    </message>
    <message>
        <source>Only a part of this recording has been read, from %1 to %2.</source>
        <translation>此录制只读取了一部分，从 %1 到 %2。</translation>
    </message>
    <message>
        <source>The owner &quot;%1&quot;</source>
        <translation>所有者“%1”</translation>
    </message>
    <message>
        <source>The session %1</source>
        <translation>会话 %1</translation>
    </message>
    <message>
        <source>%1 has no lock node that can be removed here. Nothing was deleted.</source>
        <translation>%1 在此处没有可删除的锁节点。未删除任何内容。</translation>
    </message>
    <message>
        <source>Nodes that are only guessed to be in a lock stay, as in %1. Name the path to remove them.</source>
        <translation>仅被推测属于某个锁的节点会保留，例如 %1 中的节点。若要删除它们，请指定路径。</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>未做任何更改。</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>Recipes</name>
    <message>
        <source>The second result of acquire is the fencing token.</source>
        <translation>acquire 的第二个返回值是防护令牌。</translation>
    </message>
    <message>
        <source>A queue that survives a broken connection.</source>
        <translation>连接断开后仍能正常工作的队列。</translation>
    </message>
    <message>
        <source>The node that has our id in its name, if there is one.</source>
        <translation>名称中带有我们 ID 的节点（如果有）。</translation>
    </message>
    <message>
        <source>Whoever creates the node holds the lock.</source>
        <translation>谁创建了节点，谁就持有锁。</translation>
    </message>
    <message>
        <source>Each client takes a number, and the lowest holds.</source>
        <translation>每个客户端取一个号，号最小的持有锁。</translation>
    </message>
    <message>
        <source>The name just before our own, or nil if ours is first.</source>
        <translation>紧排在我们之前的名称；如果我们排第一，则为 nil。</translation>
    </message>
    <message>
        <source>Every client needs two locks at once.</source>
        <translation>每个客户端都同时需要两把锁。</translation>
    </message>
    <message>
        <source>A holder may acquire again, and then only counts.</source>
        <translation>持有者可以再次获取，这时只增加计数。</translation>
    </message>
    <message>
        <source>Readers share, and a writer holds alone.</source>
        <translation>读者共享，写者独占。</translation>
    </message>
    <message>
        <source>The number is the last ten characters of a name.</source>
        <translation>序号是名称的最后十个字符。</translation>
    </message>
    <message>
        <source>It has gone already, so look again.</source>
        <translation>它已经不在了，再看一次。</translation>
    </message>
    <message>
        <source>Each thread needs an object of its own.</source>
        <translation>每个线程需要自己的对象。</translation>
    </message>
    <message>
        <source>Either way, look again.</source>
        <translation>无论哪种情况，都再看一次。</translation>
    </message>
    <message>
        <source>An earlier try has deleted it.</source>
        <translation>之前的尝试已经删除了它。</translation>
    </message>
    <message>
        <source>Everyone takes them in the same order.</source>
        <translation>所有客户端按相同的顺序加锁。</translation>
    </message>
    <message>
        <source>After an expiry kazoo opens a new session by itself.</source>
        <translation>会话过期后，kazoo 会自动建立新会话。</translation>
    </message>
    <message>
        <source>The node is then gone, or is another client&apos;s.</source>
        <translation>此时节点已不存在，或属于另一个客户端。</translation>
    </message>
</context>
<context>
    <name>Scenarios</name>
    <message>
        <source>Every recipe at once, under every fault. Stale holders are to be expected; a violation or an orphan is not.</source>
        <translation>所有方案同时运行，经受所有故障。出现失效持有者在意料之中，但不应出现违规或孤儿节点。</translation>
    </message>
    <message>
        <source>Two clients take the same two locks in opposite orders, and end up waiting for each other.</source>
        <translation>两个客户端以相反的顺序获取同样的两把锁，最终互相等待。</translation>
    </message>
    <message>
        <source>A few unhurried clients on two locks. The window starts with it.</source>
        <translation>几个不紧不慢的客户端使用两把锁。窗口启动时运行的就是它。</translation>
    </message>
    <message>
        <source>Fifty threads share one session and one re-entrant mutex object. Each acquires once, holds for a second and releases.</source>
        <translation>五十个线程共用一个会话和一个可重入互斥锁对象。每个线程获取一次，持有一秒后释放。</translation>
    </message>
    <message>
        <source>Fifty clients want one fixed node, and every release wakes them all. Run it again with the mutex recipe and compare the wake-ups per grant.</source>
        <translation>五十个客户端争抢同一个固定节点，每次释放都会把它们全部唤醒。换成 mutex 方案再运行一次，比较每次获锁的唤醒数。</translation>
    </message>
    <message>
        <source>Readers hold together. A writer waits for all ahead of it, and holds back the readers behind it.</source>
        <translation>读者可同时持有。写者要等待排在它前面的所有客户端，并挡住后面的读者。</translation>
    </message>
    <message>
        <source>Five threads run ten orders. Each order opens a session, reads the stock and later writes it back one lower. Switch the lock off to see updates get lost.</source>
        <translation>五个线程处理十个订单。每个订单打开一个会话，读取库存，稍后减一写回。关掉锁，就能看到更新丢失。</translation>
    </message>
    <message>
        <source>One client takes the lock and never lets go, while its session stays alive. Find it in the monitor and release it.</source>
        <translation>一个客户端获取锁后再也不放手，而它的会话一直有效。请在监控中找到它并释放锁。</translation>
    </message>
</context>
<context>
    <name>Titles</name>
    <message>
        <source>chaos</source>
        <translation>混沌 (chaos)</translation>
    </message>
    <message>
        <source>exclusive</source>
        <translation>排他锁 (exclusive)</translation>
    </message>
    <message>
        <source>shared</source>
        <translation>共享锁 (shared)</translation>
    </message>
    <message>
        <source>queue</source>
        <translation>队列锁 (queue)</translation>
    </message>
    <message>
        <source>mutex</source>
        <translation>互斥锁 (mutex)</translation>
    </message>
    <message>
        <source>read-write</source>
        <translation>读写锁 (read-write)</translation>
    </message>
    <message>
        <source>semaphore</source>
        <translation>信号量 (semaphore)</translation>
    </message>
    <message>
        <source>semaphore-mutex</source>
        <translation>信号量互斥锁 (semaphore-mutex)</translation>
    </message>
    <message>
        <source>kazoo</source>
        <translation>kazoo 的锁 (kazoo)</translation>
    </message>
    <message>
        <source>deadlock</source>
        <translation>死锁 (deadlock)</translation>
    </message>
    <message>
        <source>demo</source>
        <translation>演示 (demo)</translation>
    </message>
    <message>
        <source>fifty-threads</source>
        <translation>五十个线程 (fifty-threads)</translation>
    </message>
    <message>
        <source>herd</source>
        <translation>羊群效应 (herd)</translation>
    </message>
    <message>
        <source>readers-writers</source>
        <translation>读者与写者 (readers-writers)</translation>
    </message>
    <message>
        <source>stock</source>
        <translation>库存 (stock)</translation>
    </message>
    <message>
        <source>stuck-holder</source>
        <translation>卡住的持有者 (stuck-holder)</translation>
    </message>
    <message>
        <source>fenced-node</source>
        <translation>带防护令牌的节点 (fenced-node)</translation>
    </message>
    <message>
        <source>flawed-blind-retry</source>
        <translation>有缺陷：盲目重试 (flawed-blind-retry)</translation>
    </message>
    <message>
        <source>flawed-constant-token</source>
        <translation>有缺陷：令牌不变 (flawed-constant-token)</translation>
    </message>
    <message>
        <source>flawed-exists</source>
        <translation>有缺陷：先检查再创建 (flawed-exists)</translation>
    </message>
    <message>
        <source>flawed-herd</source>
        <translation>有缺陷：羊群效应 (flawed-herd)</translation>
    </message>
    <message>
        <source>flawed-lock-order</source>
        <translation>有缺陷：加锁顺序 (flawed-lock-order)</translation>
    </message>
    <message>
        <source>flawed-missed-wake-up</source>
        <translation>有缺陷：错过唤醒 (flawed-missed-wake-up)</translation>
    </message>
    <message>
        <source>flawed-no-lock</source>
        <translation>有缺陷：没有加锁 (flawed-no-lock)</translation>
    </message>
    <message>
        <source>flawed-no-recheck</source>
        <translation>有缺陷：醒来不复查 (flawed-no-recheck)</translation>
    </message>
    <message>
        <source>flawed-not-reentrant</source>
        <translation>有缺陷：不可重入 (flawed-not-reentrant)</translation>
    </message>
    <message>
        <source>flawed-persistent</source>
        <translation>有缺陷：持久节点 (flawed-persistent)</translation>
    </message>
    <message>
        <source>flawed-sort-by-name</source>
        <translation>有缺陷：按名称排序 (flawed-sort-by-name)</translation>
    </message>
    <message>
        <source>flawed-unsorted</source>
        <translation>有缺陷：没有排序 (flawed-unsorted)</translation>
    </message>
    <message>
        <source>flawed-writer-passes</source>
        <translation>有缺陷：写者插队 (flawed-writer-passes)</translation>
    </message>
    <message>
        <source>plain-queue</source>
        <translation>简单队列 (plain-queue)</translation>
    </message>
    <message>
        <source>reentrant-mutex</source>
        <translation>可重入锁 (reentrant-mutex)</translation>
    </message>
    <message>
        <source>retrying-queue</source>
        <translation>会重试的队列 (retrying-queue)</translation>
    </message>
    <message>
        <source>shared-lock</source>
        <translation>简单共享锁 (shared-lock)</translation>
    </message>
    <message>
        <source>single-node</source>
        <translation>单个节点 (single-node)</translation>
    </message>
    <message>
        <source>two-locks</source>
        <translation>两把锁 (two-locks)</translation>
    </message>
</context>
<context>
    <name>lockscope</name>
    <message>
        <source>Monitor and simulator for ZooKeeper locks. With no server it starts a sandbox.</source>
        <translation>ZooKeeper 锁的监控器和模拟器。未指定服务器时会启动沙箱。</translation>
    </message>
    <message>
        <source>HOST[:PORT][,...][/chroot]</source>
        <translation>HOST[:PORT][,...][/chroot]</translation>
    </message>
    <message>
        <source>A saved profile.</source>
        <translation>已保存的配置。</translation>
    </message>
    <message>
        <source>Your own dialects, and rules for paths.</source>
        <translation>自定义的方言和路径规则。</translation>
    </message>
    <message>
        <source>The digest or SASL user.</source>
        <translation>digest 或 SASL 用户。</translation>
    </message>
    <message>
        <source>Paths to watch.</source>
        <translation>要监控的路径。</translation>
    </message>
    <message>
        <source>AdminServer&apos;s port</source>
        <translation>AdminServer 端口</translation>
    </message>
    <message>
        <source>--admin-port needs a number from 1 to 65535.</source>
        <translation>--admin-port 需要 1 到 65535 之间的数字。</translation>
    </message>
    <message>
        <source>A server&apos;s data folder, a recording, a lesson, a script, a counterexample from lockctl explore, or a verdict from lockctl trial.</source>
        <translation>服务器的数据目录、录制文件、课程、脚本、lockctl explore 给出的反例或 lockctl trial 的结论。</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::ActivityStrip</name>
    <message>
        <source>Moment of the history</source>
        <translation>历史中的时刻</translation>
    </message>
    <message>
        <source>Not read yet. A click reads this part first.</source>
        <translation>尚未读取。点击可先读取这一部分。</translation>
    </message>
    <message>
        <source>Not read yet</source>
        <translation>尚未读取</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::AuditDialog</name>
    <message>
        <source>Audit log</source>
        <translation>审计日志</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Ensemble</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Node&apos;s data</source>
        <translation>节点数据</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>From %1. The outcome &quot;started&quot; means that the attempt was interrupted.</source>
        <translation>来自 %1。结果为“started”表示该次尝试被中断。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Nothing has been released yet.</source>
        <translation>尚未释放过任何锁。</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::BrowseDialog</name>
    <message>
        <source>All nodes</source>
        <translation>所有节点</translation>
    </message>
    <message>
        <source>Stat and ACL</source>
        <translation>Stat 和 ACL</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Show the lock</source>
        <translation>显示该锁</translation>
    </message>
    <message>
        <source>Browse nodes</source>
        <translation>浏览节点</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Go to a path. Its last part filters that folder</source>
        <translation>转到路径，最后一段用于筛选该文件夹</translation>
    </message>
    <message>
        <source>No data</source>
        <translation>无数据</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>… lockctl ls shows the rest.</source>
        <translation>…其余内容可用 lockctl ls 查看。</translation>
    </message>
    <message>
        <source>Still trying.</source>
        <translation>仍在尝试。</translation>
    </message>
    <message>
        <source>No node has this very path.</source>
        <translation>没有节点的路径与此完全一致。</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::BulkReleaseDialog</name>
    <message>
        <source>Release all</source>
        <translation>全部释放</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>移除对象</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>操作之后</translation>
    </message>
    <message>
        <source>What follows</source>
        <translation>后续影响</translation>
    </message>
    <message>
        <source>There is no node left to remove.</source>
        <translation>已没有可移除的节点。</translation>
    </message>
    <message>
        <source>On %1, below the watched paths only. Waiters are removed before holders, so none of them is granted a lock.</source>
        <translation>在 %1 上，仅限所监视的路径之下。先移除等待者再移除持有者，因此它们都不会获得锁。</translation>
    </message>
    <message>
        <source>Keep out</source>
        <translation>持续驱逐</translation>
    </message>
    <message>
        <source>Release once</source>
        <translation>只释放一次</translation>
    </message>
    <message>
        <source>Keep out: go on removing new nodes for %1</source>
        <translation>持续驱逐：在 %1 内继续移除新节点</translation>
    </message>
    <message>
        <source>Release by owner</source>
        <translation>按所有者释放</translation>
    </message>
    <message>
        <source>Remove the lock nodes of exactly this owner. * stands for any text.</source>
        <translation>移除与此所有者完全匹配的锁节点。* 代表任意文本。</translation>
    </message>
    <message>
        <source>No lock node has this owner.</source>
        <translation>没有锁节点属于此所有者。</translation>
    </message>
    <message>
        <source>Left as it is.</source>
        <translation>保持不变。</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::ChainView</name>
    <message>
        <source>Chain of waiting</source>
        <translation>等待链</translation>
    </message>
    <message>
        <source>held by</source>
        <translation>持有者为</translation>
    </message>
    <message>
        <source>waits for</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>root blocker</source>
        <translation>阻塞源头</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::Classroom</name>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>搜索已停止。</translation>
    </message>
    <message>
        <source>The search stopped unfinished after %L1 states, so nothing is proved. It has found no failure so far.</source>
        <translation>搜索在 %L1 个状态后中止，未能完成，因此没有证明任何结论。到目前为止尚未发现错误。</translation>
    </message>
    <message>
        <source>Your moves still break this script.</source>
        <translation>你的操作仍能破坏这段脚本。</translation>
    </message>
    <message>
        <source>Your moves no longer break this script. The Steps tab lists what happens instead.</source>
        <translation>你的操作已无法破坏这段脚本。“步骤”页列出了现在发生的情况。</translation>
    </message>
    <message>
        <source>This schedule is from an earlier release. Its messages were adapted to today&apos;s recipe.</source>
        <translation>此调度来自较早的版本，其消息已按当前的方案作了调整。</translation>
    </message>
    <message>
        <source>%1 This is the shortest way there.</source>
        <translation>%1 这是到达该状态的最短路径。</translation>
    </message>
    <message>
        <source>%1 A random search found this way there.</source>
        <translation>%1 这条路径是随机搜索找到的。</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::CleanDialog</name>
    <message>
        <source>Clean up</source>
        <translation>清理</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Idle for</source>
        <translation>闲置时长</translation>
    </message>
    <message>
        <source>What follows</source>
        <translation>后续影响</translation>
    </message>
    <message>
        <source>A path that has only locks, such as /locks</source>
        <translation>只包含锁的路径，例如 /locks</translation>
    </message>
    <message>
        <source>Remove the empty parents of locks that nobody uses any more?</source>
        <translation>要移除已无人使用的锁的空父节点吗？</translation>
    </message>
    <message>
        <source>Search below</source>
        <translation>搜索起点</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Count them first.</source>
        <translation>请先统计。</translation>
    </message>
    <message numerus="yes">
        <source>Read %Ln node(s).</source>
        <translation>
            <numerusform>已读取 %Ln 个节点。</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>There is no node left to remove.</source>
        <translation>已没有可移除的节点。</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::ClientPanel</name>
    <message>
        <source>Hung</source>
        <translation>已挂起</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>已冻结</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>已断网</translation>
    </message>
    <message>
        <source>Slowed</source>
        <translation>已减速</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Grants</source>
        <translation>获锁次数</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>Acquire</source>
        <translation>获取</translation>
    </message>
    <message>
        <source>The process ends with no goodbye to the server, and starts again later.</source>
        <translation>进程不通知服务器就结束，稍后再重新启动。</translation>
    </message>
    <message>
        <source>It keeps its session, but does not release until healed.</source>
        <translation>它保持会话，但在修复之前不会释放锁。</translation>
    </message>
    <message>
        <source>It stops past its session timeout, then resumes as if nothing had happened.</source>
        <translation>它停顿到会话超时之后，再若无其事地继续运行。</translation>
    </message>
    <message>
        <source>Nothing passes between it and the servers until healed.</source>
        <translation>修复之前，它与服务器之间无法传递任何消息。</translation>
    </message>
    <message>
        <source>100 ms more in each direction until healed.</source>
        <translation>修复之前，每个方向增加 100 ms 延迟。</translation>
    </message>
    <message>
        <source>Its next write reaches the server, but the reply is lost.</source>
        <translation>它的下一次写入会到达服务器，但响应会丢失。</translation>
    </message>
    <message>
        <source>An operator deletes its node while it holds.</source>
        <translation>运维人员在它持有锁时删除它的节点。</translation>
    </message>
    <message>
        <source>Ends a hang, a freeze, a cut or latency.</source>
        <translation>结束挂起、冻结、断网或延迟。</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Faults for %1</source>
        <translation>对 %1 注入故障</translation>
    </message>
    <message>
        <source>Faults: select a client</source>
        <translation>故障：请选择客户端</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>释放</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>外部</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>已断开</translation>
    </message>
    <message>
        <source>The clients of a run, and the sessions of your own program, are listed here.</source>
        <translation>这里列出一次运行的客户端，以及您自己程序的会话。</translation>
    </message>
    <message>
        <source>End the session</source>
        <translation>结束会话</translation>
    </message>
    <message>
        <source>The server ends it, and the program learns that it has expired.</source>
        <translation>服务器结束该会话，程序会得知会话已过期。</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::CodePanel</name>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Each client&apos;s variables appear here.</source>
        <translation>各客户端的变量会显示在这里。</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Yours to write. It returns once the client holds. A second result is its fencing token.</source>
        <translation>由你编写。客户端持有锁后它才返回。第二个返回值是防护令牌。</translation>
    </message>
    <message>
        <source>Yours to write. It gets what acquire returned.</source>
        <translation>由你编写。它会收到 acquire 的返回值。</translation>
    </message>
    <message>
        <source>Returns the new node&apos;s full path.</source>
        <translation>返回新节点的完整路径。</translation>
    </message>
    <message>
        <source>Returns a list of names, in no promised order.</source>
        <translation>返回名称列表，不保证顺序。</translation>
    </message>
    <message>
        <source>Returns the data and a stat. It sets no watch on a missing node.</source>
        <translation>返回数据和 stat。节点不存在时不会设置监听。</translation>
    </message>
    <message>
        <source>With a version, these fail if the node has another.</source>
        <translation>指定版本时，如果节点的版本不同，这些调用就会失败。</translation>
    </message>
    <message>
        <source>Sleeps until a watch fires, and returns the event, with its type and path.</source>
        <translation>休眠到有监听触发，然后返回事件，其中包含 type 和 path。</translation>
    </message>
    <message>
        <source>The client&apos;s host name, and a unique id.</source>
        <translation>客户端的主机名，以及一个唯一 ID。</translation>
    </message>
    <message>
        <source>A call that fails returns nil and a reason. Others are NoNode and ConnectionLoss.</source>
        <translation>调用失败时返回 nil 和原因。其他原因还有 NoNode 和 ConnectionLoss。</translation>
    </message>
    <message>
        <source>Set these to make Check try readers, demand the order of arrival, or acquire twice.</source>
        <translation>设置这些变量，可让“检查”尝试读者、要求先到先得，或获取两次。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>演示给我看</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Play one way to break it. That earns no tick.</source>
        <translation>演示一种破坏它的方法。这样不会获得对勾。</translation>
    </message>
    <message>
        <source>Search every schedule for a failure (Ctrl+Return)</source>
        <translation>在所有调度中搜索错误（Ctrl+Return）</translation>
    </message>
    <message>
        <source>Returns nil, or a stat. Its version counts the node&apos;s writes, and its czxid is the number of the transaction that created it.</source>
        <translation>返回 nil 或一个 stat。其中 version 是节点被写入的次数，czxid 是创建该节点的事务编号。</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>显示它</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>丢弃它</translation>
    </message>
    <message>
        <source>A different script is also saved for this lesson, perhaps by another window.</source>
        <translation>本课还保存着另一个脚本，可能来自另一个窗口。</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>The Lua that the course needs</source>
        <translation>课程所需的 Lua</translation>
    </message>
    <message>
        <source>A variable. Without local it is global, and keeps its value from turn to turn.</source>
        <translation>一个变量。不写 local 就是全局变量，其值会保留到下一轮。</translation>
    </message>
    <message>
        <source>No value. Only nil and false count as false; 0 and an empty text do not.</source>
        <translation>没有值。只有 nil 和 false 算作假；0 和空文本不算。</translation>
    </message>
    <message>
        <source>Equal, not equal, and the three logical words.</source>
        <translation>等于、不等于，以及三个逻辑词。</translation>
    </message>
    <message>
        <source>Every block closes with end.</source>
        <translation>每个代码块都以 end 结束。</translation>
    </message>
    <message>
        <source>The two loops, and the way out of one.</source>
        <translation>两种循环，以及跳出循环的方法。</translation>
    </message>
    <message>
        <source>Lists count from 1: the first item, the length, and each item.</source>
        <translation>列表从 1 开始计数：第一项、长度，以及遍历每一项。</translation>
    </message>
    <message>
        <source>Sorts the list itself. The function says whether a comes first.</source>
        <translation>就地排序列表。函数返回 a 是否排在前面。</translation>
    </message>
    <message>
        <source>Two texts joined, the last ten characters, and a text as a number.</source>
        <translation>连接两段文本、取最后十个字符，以及把文本转成数字。</translation>
    </message>
    <message>
        <source>Where that text begins in the name, or nil.</source>
        <translation>该文本在名称中的起始位置，没有则为 nil。</translation>
    </message>
    <message>
        <source>A function can return several results.</source>
        <translation>函数可以返回多个结果。</translation>
    </message>
    <message>
        <source>Shows x among the variables.</source>
        <translation>在变量中显示 x。</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::Comparison</name>
    <message>
        <source>Figures of each run</source>
        <translation>各次运行的指标</translation>
    </message>
    <message>
        <source>Each run gets a column here. Try herd, then change its recipe to mutex and start again.</source>
        <translation>每次运行在这里占一列。先试试 herd，再把它的方案改为 mutex 重新开始。</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>导出 CSV…</translation>
    </message>
    <message>
        <source>Export the figures</source>
        <translation>导出指标</translation>
    </message>
    <message>
        <source>Forget earlier runs</source>
        <translation>清除之前的运行</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>99% wait (ms)</source>
        <translation>99% 等待（ms）</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::Confirmation</name>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>&amp;Allow this change</source>
        <translation>允许此更改(&amp;A)</translation>
    </message>
    <message>
        <source>Reason, for the audit log</source>
        <translation>原因（记入审计日志）</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>This profile is marked read-only.</source>
        <translation>此配置已标记为只读。</translation>
    </message>
    <message>
        <source>The connection is down.</source>
        <translation>连接已断开。</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::ConnectDialog</name>
    <message>
        <source>Saved profiles</source>
        <translation>已保存的配置</translation>
    </message>
    <message>
        <source>Read-&amp;only: never allow changes</source>
        <translation>只读：始终不允许更改(&amp;O)</translation>
    </message>
    <message>
        <source>Save the passwords in the desktop&apos;s &amp;keychain</source>
        <translation>将密码保存到桌面密钥环(&amp;K)</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Connect to an ensemble</source>
        <translation>连接到集群</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>TLS, SASL and SSH</source>
        <translation>TLS、SASL 和 SSH</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Sa&amp;ve profile</source>
        <translation>保存配置(&amp;V)</translation>
    </message>
    <message>
        <source>T&amp;est connection</source>
        <translation>测试连接(&amp;E)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>&amp;Profile</source>
        <translation>配置(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Servers</source>
        <translation>服务器(&amp;S)</translation>
    </message>
    <message>
        <source>host:2181,host:2181/chroot</source>
        <translation>host:2181,host:2181/chroot</translation>
    </message>
    <message>
        <source>Pa&amp;ths</source>
        <translation>路径(&amp;T)</translation>
    </message>
    <message>
        <source>Leave empty to search for locks</source>
        <translation>留空则搜索锁</translation>
    </message>
    <message>
        <source>&amp;User</source>
        <translation>用户(&amp;U)</translation>
    </message>
    <message>
        <source>Optional: for digest ACLs or SASL</source>
        <translation>可选：用于 digest ACL 或 SASL</translation>
    </message>
    <message>
        <source>Pass&amp;word</source>
        <translation>密码(&amp;W)</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>Never stored in the profile</source>
        <translation>绝不会存入配置</translation>
    </message>
    <message>
        <source>Profile &amp;name</source>
        <translation>配置名称(&amp;N)</translation>
    </message>
    <message>
        <source>Needed only to save</source>
        <translation>仅保存时需要</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Co&amp;lour</source>
        <translation>颜色(&amp;L)</translation>
    </message>
    <message>
        <source>The connection is read-only until you allow changes.</source>
        <translation>在你允许更改之前，连接是只读的。</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>正在测试…</translation>
    </message>
    <message>
        <source>Give the profile a name.</source>
        <translation>请为配置命名。</translation>
    </message>
    <message>
        <source>Saved in %1.</source>
        <translation>已保存到 %1。</translation>
    </message>
    <message>
        <source>The file&apos;s comments are kept in %1.</source>
        <translation>文件中的注释已保留在 %1 中。</translation>
    </message>
    <message>
        <source>The profile is saved, but there is no keychain that takes its passwords. You will be asked for them.</source>
        <translation>配置已保存，但没有可保存其密码的密钥环。届时会要求你输入密码。</translation>
    </message>
    <message>
        <source>New connection</source>
        <translation>新建连接</translation>
    </message>
    <message>
        <source>Give the user&apos;s name alone. The password has a field of its own.</source>
        <translation>请只填写用户名。密码有单独的输入框。</translation>
    </message>
    <message>
        <source>There is a profile %1 already. Replace it?</source>
        <translation>已存在配置 %1。要替换它吗？</translation>
    </message>
    <message>
        <source>Its servers, rules and read-only mark would be lost. To change it instead, choose it under Profile.</source>
        <translation>它的服务器、规则和只读标记都会丢失。如果只想修改它，请在配置列表中选择它。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>AdminServer&apos;s port</source>
        <translation>AdminServer 端口</translation>
    </message>
    <message>
        <source>None. With it, clients&apos; addresses are shown</source>
        <translation>无。填写后可显示客户端地址</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::ConnectionBar</name>
    <message>
        <source>Allow changes</source>
        <translation>允许更改</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>连接…</translation>
    </message>
    <message>
        <source>Read-only profile</source>
        <translation>只读配置</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Exact history</source>
        <translation>精确历史</translation>
    </message>
    <message>
        <source>History with gaps</source>
        <translation>有缺口的历史</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>启动中</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>Did not start</source>
        <translation>未能启动</translation>
    </message>
    <message>
        <source>Sandbox stopped</source>
        <translation>沙箱已停止</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>连接中</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>加载中</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>数据已过时</translation>
    </message>
    <message>
        <source>No connection</source>
        <translation>无连接</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>Possibly old</source>
        <translation>可能已过时</translation>
    </message>
    <message>
        <source>%1/%2 servers</source>
        <translation>%1/%2 台服务器</translation>
    </message>
    <message>
        <source>No quorum</source>
        <translation>无法定人数</translation>
    </message>
    <message>
        <source>Quorum at risk</source>
        <translation>法定人数有风险</translation>
    </message>
    <message>
        <source>Connect your program…</source>
        <translation>连接您的程序…</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::ContentionPanel</name>
    <message>
        <source>Ranking</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>锁</translation>
    </message>
    <message>
        <source>Owners</source>
        <translation>所有者</translation>
    </message>
    <message>
        <source>Waiting by lock or owner</source>
        <translation>按锁或所有者统计的等待</translation>
    </message>
    <message>
        <source>Who causes the waiting, and where</source>
        <translation>谁在何处造成等待</translation>
    </message>
    <message>
        <source>Contention</source>
        <translation>争用</translation>
    </message>
    <message>
        <source>Period…</source>
        <translation>时段…</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Drag over the earlier period, press this, and drag over the later one.</source>
        <translation>先拖选较早的时段，按此按钮，再拖选较晚的时段。</translation>
    </message>
    <message>
        <source>Export ▾</source>
        <translation>导出 ▾</translation>
    </message>
    <message>
        <source>Export as SVG or PNG…</source>
        <translation>导出为 SVG 或 PNG…</translation>
    </message>
    <message>
        <source>Export as Markdown…</source>
        <translation>导出为 Markdown…</translation>
    </message>
    <message>
        <source>Export the figures</source>
        <translation>导出指标</translation>
    </message>
    <message>
        <source>The lock&apos;s load as a scenario…</source>
        <translation>将锁的负载存为场景…</translation>
    </message>
    <message>
        <source>Worst moment</source>
        <translation>最糟时刻</translation>
    </message>
    <message>
        <source>Simulate this lock</source>
        <translation>模拟此锁</translation>
    </message>
    <message>
        <source>Repeats its load in a sandbox, as it is and with each remedy.</source>
        <translation>在沙箱中重现其负载，比较现状与各种对策。</translation>
    </message>
    <message>
        <source>Now drag over the later period.</source>
        <translation>现在请拖选较晚的时段。</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>所有者</translation>
    </message>
    <message>
        <source>No lock matches the filter.</source>
        <translation>没有符合筛选条件的锁。</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁</translation>
    </message>
    <message>
        <source>Choose a period</source>
        <translation>选择时段</translation>
    </message>
    <message>
        <source>Two times, such as 02:30 – 03:00, or one such as -10m for all since then.</source>
        <translation>输入两个时间，如 02:30 – 03:00；或一个时间，如 -10m，表示从那时至今。</translation>
    </message>
    <message>
        <source>Save the scenario</source>
        <translation>保存场景</translation>
    </message>
    <message>
        <source>The contention report is on the clipboard, as Markdown.</source>
        <translation>争用报告已以 Markdown 格式复制到剪贴板。</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::ContentionStudy</name>
    <message>
        <source>Give one or two times.</source>
        <translation>请输入一个或两个时间。</translation>
    </message>
    <message>
        <source>Choose a period between %1 and %2, with the earlier time first.</source>
        <translation>请选择 %1 到 %2 之间的时段，较早的时间写在前面。</translation>
    </message>
    <message>
        <source>So far only %1 to %2 has been read. Go to a time in your period first, or wait for the rest.</source>
        <translation>目前只读取了 %1 至 %2。请先跳转到该时段内的某个时间，或等待其余部分读完。</translation>
    </message>
    <message>
        <source>Some turns may have gone unseen.</source>
        <translation>可能有部分轮次未被观察到。</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::CoursePage</name>
    <message>
        <source>Stages of the lesson</source>
        <translation>课程的各阶段</translation>
    </message>
    <message>
        <source>Replay my break</source>
        <translation>重放我的破坏</translation>
    </message>
    <message>
        <source>Make the moves with which you broke the recipe again, on your own script</source>
        <translation>在你自己的脚本上，重做你破坏该方案时的那些操作</translation>
    </message>
    <message>
        <source>Lessons ▾</source>
        <translation>课程 ▾</translation>
    </message>
    <message>
        <source>The idea</source>
        <translation>思路</translation>
    </message>
    <message>
        <source>Break it</source>
        <translation>破坏它</translation>
    </message>
    <message>
        <source>Mend it</source>
        <translation>修好它</translation>
    </message>
    <message>
        <source>Write it</source>
        <translation>编写它</translation>
    </message>
    <message>
        <source>That was shown to you. Start over and do it yourself to earn the tick.</source>
        <translation>这只是演示。从头再来，亲手做到才能获得对勾。</translation>
    </message>
    <message>
        <source>Hint %1: %2</source>
        <translation>提示 %1：%2</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Next hint</source>
        <translation>下一条提示</translation>
    </message>
    <message>
        <source>Watch it</source>
        <translation>观看演示</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Now break it</source>
        <translation>现在来破坏它</translation>
    </message>
    <message>
        <source>Now mend it</source>
        <translation>现在来修好它</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Each step is told here as it happens.</source>
        <translation>每一步发生时，都会在这里讲解。</translation>
    </message>
    <message>
        <source>Choose a client&apos;s move below.</source>
        <translation>请在下方选择客户端的操作。</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>示意图</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>In Java and Python</source>
        <translation>Java 与 Python 版本</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::Diagram</name>
    <message>
        <source>gone</source>
        <translation>已消失</translation>
    </message>
    <message>
        <source>persistent</source>
        <translation>持久节点</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>数据库</translation>
    </message>
    <message>
        <source>stock %1</source>
        <translation>库存 %1</translation>
    </message>
    <message>
        <source>sold %1 · highest token %2</source>
        <translation>已售 %1 · 最大令牌 %2</translation>
    </message>
    <message>
        <source>watch</source>
        <translation>监听</translation>
    </message>
    <message>
        <source>session expired</source>
        <translation>会话已过期</translation>
    </message>
    <message>
        <source>expires in %1 s</source>
        <translation>%1 秒后过期</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>示意图</translation>
    </message>
    <message>
        <source>%1 watches %2</source>
        <translation>%1 监听 %2</translation>
    </message>
    <message>
        <source>The clients appear here once the script loads.</source>
        <translation>脚本加载后，客户端会显示在这里。</translation>
    </message>
    <message>
        <source>sold %1</source>
        <translation>已售 %1</translation>
    </message>
    <message>
        <source>read %1</source>
        <translation>读到 %1</translation>
    </message>
    <message>
        <source>token %1</source>
        <translation>令牌 %1</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::Ensemble</name>
    <message>
        <source>Sandbox</source>
        <translation>沙箱</translation>
    </message>
    <message>
        <source>The rule was not saved. %1</source>
        <translation>规则未保存。%1</translation>
    </message>
    <message>
        <source>The rule lasts until you disconnect. To keep it, save a profile under Connect.</source>
        <translation>该规则在断开连接前有效。要保留它，请在“连接”中保存配置。</translation>
    </message>
    <message>
        <source>The rule is saved in the profile %1.</source>
        <translation>规则已保存到配置 %1。</translation>
    </message>
    <message>
        <source>The file&apos;s comments are kept in %1.</source>
        <translation>文件中的注释已保留在 %1 中。</translation>
    </message>
    <message>
        <source>The earlier %1 is now %2.</source>
        <translation>原来的 %1 已改名为 %2。</translation>
    </message>
    <message>
        <source>%1 The sandbox uses another port this time.</source>
        <translation>%1 沙箱这次改用其他端口。</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::EquivalentsDialog</name>
    <message>
        <source>In Java and Python</source>
        <translation>Java 与 Python 版本</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>The recipe in Lua</source>
        <translation>Lua 版方案</translation>
    </message>
    <message>
        <source>The recipe in Java or Python</source>
        <translation>Java 或 Python 版方案</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>The Java uses ZooKeeper&apos;s own client, and the Python uses kazoo. Each has only what its lesson is about, and the path must exist. For real work, take a lock from Curator, kazoo or Lockscope&apos;s library.</source>
        <translation>Java 版使用 ZooKeeper 自带的客户端，Python 版使用 kazoo。每个版本只包含该课讲的内容，且路径必须已存在。实际工作中请使用 Curator、kazoo 或 Lockscope 库中的锁。</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::ExperimentPanel</name>
    <message>
        <source>Experiment</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>客户端数</translation>
    </message>
    <message>
        <source>Hold time</source>
        <translation>持有时间</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重复次数</translation>
    </message>
    <message>
        <source>Each run</source>
        <translation>每次时长</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>%v of %m runs</source>
        <translation>已运行 %v 次，共 %m 次</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Readers (%)</source>
        <translation>读者（%）</translation>
    </message>
    <message>
        <source>Add ▾</source>
        <translation>添加 ▾</translation>
    </message>
    <message>
        <source>A script from a file…</source>
        <translation>来自文件的脚本…</translation>
    </message>
    <message>
        <source>Open a script</source>
        <translation>打开脚本</translation>
    </message>
    <message>
        <source>Lua scripts (*.lua)</source>
        <translation>Lua 脚本 (*.lua)</translation>
    </message>
    <message>
        <source>Export ▾</source>
        <translation>导出 ▾</translation>
    </message>
    <message>
        <source>Export the figures</source>
        <translation>导出指标</translation>
    </message>
    <message>
        <source>Figures as CSV…</source>
        <translation>指标（CSV）…</translation>
    </message>
    <message>
        <source>Figures as JSON…</source>
        <translation>指标（JSON）…</translation>
    </message>
    <message>
        <source>The plot of %1…</source>
        <translation>“%1”图表…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>These recipes let two clients in at once: %1.</source>
        <translation>以下方案让两个客户端同时进入了临界区：%1。</translation>
    </message>
    <message>
        <source>The longest waits outlasted the run, so the 99% wait is a lower bound for: %1.</source>
        <translation>最长的等待到运行结束时仍未结束，因此以下各项的 99% 等待只是下限：%1。</translation>
    </message>
    <message>
        <source>The experiment stopped unfinished, after %1 of %2 runs.</source>
        <translation>实验未完成即停止，已运行 %1 次，共 %2 次。</translation>
    </message>
    <message>
        <source>Shards</source>
        <translation>分片数</translation>
    </message>
    <message>
        <source>Remedies</source>
        <translation>对策</translation>
    </message>
    <message>
        <source>as measured</source>
        <translation>按实测值</translation>
    </message>
    <message>
        <source>What if, on the load of %1</source>
        <translation>基于 %1 负载的假设分析</translation>
    </message>
    <message>
        <source>The load is first run unchanged in a sandbox, to see how well it repeats the measurement.</source>
        <translation>先在沙箱中原样运行该负载，以检验它与实测结果的吻合程度。</translation>
    </message>
    <message>
        <source>Each line or bar is the median of the repeats. A band or a range shows their spread.</source>
        <translation>每条线或每个条形是多次重复的中位数，色带或区间表示其波动范围。</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::FindDialog</name>
    <message>
        <source>Search below</source>
        <translation>搜索起点</translation>
    </message>
    <message>
        <source>Nodes read</source>
        <translation>已读取的节点</translation>
    </message>
    <message>
        <source>Suggested roots</source>
        <translation>建议的根路径</translation>
    </message>
    <message>
        <source>&amp;Watch these</source>
        <translation>监控这些路径(&amp;W)</translation>
    </message>
    <message>
        <source>Find locks</source>
        <translation>查找锁</translation>
    </message>
    <message>
        <source>%v nodes of at most %m</source>
        <translation>%v 个节点，最多 %m 个</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>根路径</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>锁</translation>
    </message>
    <message>
        <source>Dialect</source>
        <translation>方言</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>搜索(&amp;S)</translation>
    </message>
    <message numerus="yes">
        <source>Read %Ln node(s).</source>
        <translation>
            <numerusform>已读取 %Ln 个节点。</numerusform>
        </translation>
    </message>
    <message>
        <source>The first %1 of %2 roots are listed.</source>
        <translation>共 %2 个根路径，已列出前 %1 个。</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::FindingsList</name>
    <message>
        <source>Finding</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>No watched path exists.</source>
        <translation>监控的路径都不存在。</translation>
    </message>
    <message>
        <source>No lock to judge.</source>
        <translation>没有可评估的锁。</translation>
    </message>
    <message>
        <source>Nothing looks wrong.</source>
        <translation>未见异常。</translation>
    </message>
    <message>
        <source>Findings: the worst %1 of %2</source>
        <translation>问题：共 %2 个，显示最严重的 %1 个</translation>
    </message>
    <message>
        <source>Findings: %1, worst first</source>
        <translation>问题：%1 个，最严重的在前</translation>
    </message>
    <message>
        <source>Odd watches</source>
        <translation>监听异常</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::FreePlayBar</name>
    <message>
        <source>Recipe</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Flaw</source>
        <translation>缺陷</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>客户端数</translation>
    </message>
    <message>
        <source>The library&apos;s machines</source>
        <translation>库中的状态机</translation>
    </message>
    <message>
        <source>Play with the hardened recipes that Lockscope&apos;s own library runs</source>
        <translation>试玩 Lockscope 自己的库所运行的加固方案</translation>
    </message>
    <message>
        <source>Load a recipe ▾</source>
        <translation>加载方案 ▾</translation>
    </message>
    <message>
        <source>Faults for Check ▾</source>
        <translation>检查用的故障 ▾</translation>
    </message>
    <message>
        <source>A crash</source>
        <translation>崩溃</translation>
    </message>
    <message>
        <source>A lost reply</source>
        <translation>响应丢失</translation>
    </message>
    <message>
        <source>A waiter gives up</source>
        <translation>等待者放弃</translation>
    </message>
    <message>
        <source>An operator deletes a node</source>
        <translation>运维人员删除节点</translation>
    </message>
    <message>
        <source>A frozen holder</source>
        <translation>持有者冻结</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>All locks</source>
        <translation>所有锁</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>czxid</source>
        <translation>czxid</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节数</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Raw nodes</source>
        <translation>原始节点</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Waits and holds appear here as they happen.</source>
        <translation>等待和持有发生时会显示在这里。</translation>
    </message>
    <message>
        <source>Nothing has changed yet.</source>
        <translation>尚无变化。</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>Sampled</source>
        <translation>采样</translation>
    </message>
    <message>
        <source>(not readable)</source>
        <translation>（不可读）</translation>
    </message>
    <message>
        <source>persistent</source>
        <translation>持久节点</translation>
    </message>
    <message>
        <source>No lock nodes are here. Locks → Browse Nodes shows any node.</source>
        <translation>这里没有锁节点。“锁 → 浏览节点”可查看任意节点。</translation>
    </message>
    <message>
        <source>An exact history has every turn outside its gaps.
A server before 3.6 gives a sampled one, in which a short hold can pass unseen.</source>
        <translation>精确的历史包含缺口之外的每一轮。
3.6 之前的服务器只能给出采样的历史，短暂的持有可能看不到。</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::Inspector</name>
    <message>
        <source>Whether it holds is not known</source>
        <translation>不确定是否持有锁</translation>
    </message>
    <message>
        <source>Leads</source>
        <translation>担任领导者</translation>
    </message>
    <message>
        <source>Stands by</source>
        <translation>待命</translation>
    </message>
    <message>
        <source>Waits for a lease</source>
        <translation>等待租约</translation>
    </message>
    <message>
        <source>Waits to read</source>
        <translation>等待读锁</translation>
    </message>
    <message>
        <source>Waits for the lock</source>
        <translation>等待锁</translation>
    </message>
    <message>
        <source>Holds a lease</source>
        <translation>持有租约</translation>
    </message>
    <message>
        <source>Holds the read lock</source>
        <translation>持有读锁</translation>
    </message>
    <message>
        <source>Holds the lock</source>
        <translation>持有锁</translation>
    </message>
    <message>
        <source>Details of the contender</source>
        <translation>竞争者详情</translation>
    </message>
    <message>
        <source>Ask to release</source>
        <translation>请求释放</translation>
    </message>
    <message>
        <source>Force release…</source>
        <translation>强制释放…</translation>
    </message>
    <message>
        <source>No contender</source>
        <translation>无竞争者</translation>
    </message>
    <message>
        <source>Select a card or a row to see who it is.</source>
        <translation>选择一张卡片或一行，查看它是谁。</translation>
    </message>
    <message>
        <source>Remove waiter…</source>
        <translation>移除等待者…</translation>
    </message>
    <message>
        <source>Held for %1</source>
        <translation>已持有 %1</translation>
    </message>
    <message>
        <source>In line for %1</source>
        <translation>已排队 %1</translation>
    </message>
    <message>
        <source>Not readable</source>
        <translation>不可读</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>If you release it</source>
        <translation>如果释放它</translation>
    </message>
    <message>
        <source>If you remove it</source>
        <translation>如果移除它</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Session, age and data</source>
        <translation>会话、存在时长和数据</translation>
    </message>
    <message>
        <source>The server does not let us read them.</source>
        <translation>服务器不允许读取这些信息。</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>None: the node is persistent</source>
        <translation>无：这是持久节点</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>进程</translation>
    </message>
    <message>
        <source>%1, pid %2, thread %3</source>
        <translation>%1，pid %2，线程 %3</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Fencing token</source>
        <translation>防护令牌</translation>
    </message>
    <message>
        <source>Created, by the server&apos;s clock</source>
        <translation>创建时间（按服务器时钟）</translation>
    </message>
    <message numerus="yes">
        <source>Data, %n byte(s)</source>
        <translation>
            <numerusform>数据，%n 字节</numerusform>
        </translation>
    </message>
    <message>
        <source>Its session also holds</source>
        <translation>其会话还持有</translation>
    </message>
    <message>
        <source>Its session also waits for</source>
        <translation>其会话还在等待</translation>
    </message>
    <message>
        <source>Its session has more</source>
        <translation>其会话还有更多</translation>
    </message>
    <message numerus="yes">
        <source>%n more lock(s). Filter by the session to list them.</source>
        <translation>
            <numerusform>另有 %n 把锁。按该会话筛选即可列出。</numerusform>
        </translation>
    </message>
    <message>
        <source>The node went before it could be read.</source>
        <translation>节点在被读取之前就消失了。</translation>
    </message>
    <message>
        <source>Session, token and data</source>
        <translation>会话、令牌和数据</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::LearnPage</name>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Open a &amp;Lesson…</source>
        <translation>打开课程(&amp;L)…</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>Lessons (*.json)</source>
        <translation>课程 (*.json)</translation>
    </message>
    <message>
        <source>Open a Countere&amp;xample…</source>
        <translation>打开反例(&amp;X)…</translation>
    </message>
    <message>
        <source>Open a counterexample</source>
        <translation>打开反例</translation>
    </message>
    <message>
        <source>Schedules (*.json)</source>
        <translation>调度 (*.json)</translation>
    </message>
    <message>
        <source>&amp;Open a Script…</source>
        <translation>打开脚本(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a script</source>
        <translation>打开脚本</translation>
    </message>
    <message>
        <source>Lua scripts (*.lua)</source>
        <translation>Lua 脚本 (*.lua)</translation>
    </message>
    <message>
        <source>&amp;Save the Script…</source>
        <translation>保存脚本(&amp;S)…</translation>
    </message>
    <message>
        <source>Save the script</source>
        <translation>保存脚本</translation>
    </message>
    <message>
        <source>&amp;Restore the Lesson&apos;s Script</source>
        <translation>还原本课的脚本(&amp;R)</translation>
    </message>
    <message>
        <source>Export the &amp;Diagram…</source>
        <translation>导出示意图(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Export Scripts and Progress…</source>
        <translation>导出脚本和进度(&amp;E)…</translation>
    </message>
    <message>
        <source>Choose a folder for your scripts and progress</source>
        <translation>选择存放脚本和进度的文件夹</translation>
    </message>
    <message>
        <source>Your scripts and progress.json are in %1.</source>
        <translation>你的脚本和 progress.json 已存放在 %1 中。</translation>
    </message>
    <message>
        <source>Reset &amp;All Progress…</source>
        <translation>重置全部进度(&amp;A)…</translation>
    </message>
    <message>
        <source>Forget all ticks, and all your scripts?</source>
        <translation>要清除所有对勾和你的所有脚本吗？</translation>
    </message>
    <message>
        <source>Export them first if you want to keep them.</source>
        <translation>如果想保留，请先导出。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Finished Recipes in &amp;Java and Python</source>
        <translation>完成的方案：Java 与 Python 版本(&amp;J)</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::Listening</name>
    <message>
        <source>its session is ended</source>
        <translation>会话被结束</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::LiveFigures</name>
    <message>
        <source>%1 ✕ lost</source>
        <translation>%1 ✕ 丢失</translation>
    </message>
    <message>
        <source>Stock: %1</source>
        <translation>库存：%1</translation>
    </message>
    <message>
        <source>Grants a second</source>
        <translation>每秒获锁次数</translation>
    </message>
    <message>
        <source>Queue length</source>
        <translation>队列长度</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>分布</translation>
    </message>
    <message>
        <source>Grants/s</source>
        <translation>获锁/秒</translation>
    </message>
    <message>
        <source>Median wait</source>
        <translation>等待中位数</translation>
    </message>
    <message>
        <source>99% wait</source>
        <translation>99% 等待</translation>
    </message>
    <message>
        <source>Median hold</source>
        <translation>持有中位数</translation>
    </message>
    <message>
        <source>Wakes/grant</source>
        <translation>唤醒/获锁</translation>
    </message>
    <message>
        <source>Requests/grant</source>
        <translation>请求/获锁</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>公平性</translation>
    </message>
    <message>
        <source>A violation means that the recipe failed.
A stale holder was frozen or force-released, which no recipe can prevent.
A stale write is refused by the resource for its outdated fencing token.</source>
        <translation>违规表示方案出了错。
失效持有者是被冻结或被强制释放的持有者，任何方案都无法避免。
失效写入因防护令牌过时而被资源拒绝。</translation>
    </message>
    <message>
        <source>99%, rising</source>
        <translation>99%，上升中</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>时间（秒）</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>客户端数</translation>
    </message>
    <message>
        <source>Duration (ms)</source>
        <translation>时长（ms）</translation>
    </message>
    <message>
        <source>Share (%)</source>
        <translation>占比（%）</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>持有</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::LoadingBar</name>
    <message>
        <source>Open a server&apos;s data folder, or a folder of recordings</source>
        <translation>打开服务器的数据文件夹或录制文件所在的文件夹</translation>
    </message>
    <message>
        <source>This folder has only snapshots. Choose the server&apos;s dataLogDir</source>
        <translation>此文件夹中只有快照。请选择服务器的 dataLogDir</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>Reading the rest of %1…</source>
        <translation>正在读取 %1 的其余部分…</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::LockPanel</name>
    <message>
        <source>Rules ▾</source>
        <translation>规则 ▾</translation>
    </message>
    <message>
        <source>Copy report</source>
        <translation>复制报告</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>所有者</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>已排队</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>已持有</translation>
    </message>
    <message>
        <source>Waits for</source>
        <translation>等待对象</translation>
    </message>
    <message>
        <source>Contenders</source>
        <translation>竞争者</translation>
    </message>
    <message>
        <source>How to read the nodes at and below this path</source>
        <translation>如何解读此路径及其下的节点</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>锁</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>提示：%1</translation>
    </message>
    <message>
        <source>No contender can be shown.</source>
        <translation>没有可显示的竞争者。</translation>
    </message>
    <message>
        <source>This path is empty. If it is a lock, a client that takes it appears here at once.</source>
        <translation>此路径为空。如果它是锁，获取它的客户端会立即显示在这里。</translation>
    </message>
    <message>
        <source>This lock is free. A client that takes it appears here at once.</source>
        <translation>这把锁是空闲的。获取它的客户端会立即显示在这里。</translation>
    </message>
    <message>
        <source>This path does not exist on the server. It is watched in case it appears.</source>
        <translation>服务器上不存在此路径。仍会监控它，以备它出现。</translation>
    </message>
    <message>
        <source>A rule says to ignore this path. Rules changes that.</source>
        <translation>有一条规则要求忽略此路径。可在“规则”中更改。</translation>
    </message>
    <message>
        <source>No lock is here at this moment. Choose another moment, or another lock.</source>
        <translation>此时刻这里没有锁。请选择其他时刻或其他锁。</translation>
    </message>
    <message>
        <source>Starting a private ZooKeeper…</source>
        <translation>正在启动专用的 ZooKeeper…</translation>
    </message>
    <message>
        <source>Not connected. Connect to an ensemble (Ctrl+K), or start the sandbox from the File menu.</source>
        <translation>未连接。请连接到集群（Ctrl+K），或从“文件”菜单启动沙箱。</translation>
    </message>
    <message>
        <source>Reading the locks…</source>
        <translation>正在读取锁…</translation>
    </message>
    <message>
        <source>Locks appear here once a server answers.</source>
        <translation>服务器响应后，锁会显示在这里。</translation>
    </message>
    <message>
        <source>No lock is below the watched paths yet. Search the ensemble with Find locks, add a path, or start clients in Simulate.</source>
        <translation>监控的路径下还没有锁。可以用“查找锁”搜索集群、添加路径，或在“模拟”中启动客户端。</translation>
    </message>
    <message>
        <source>No lock is at this very path now. Choose one on the left.</source>
        <translation>此路径本身目前没有锁。请在左侧选择一把锁。</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::LockTree</name>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>锁</translation>
    </message>
    <message>
        <source>No path, owner or session matches.</source>
        <translation>没有匹配的路径、所有者或会话。</translation>
    </message>
    <message>
        <source>Filter by path, owner or session</source>
        <translation>按路径、所有者或会话筛选</translation>
    </message>
    <message>
        <source>&amp;Copy Path</source>
        <translation>复制路径(&amp;C)</translation>
    </message>
    <message>
        <source>Stop &amp;Watching</source>
        <translation>停止监控(&amp;W)</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::LockTreeModel</name>
    <message>
        <source>absent</source>
        <translation>不存在</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>free</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>This path does not exist</source>
        <translation>此路径不存在</translation>
    </message>
    <message>
        <source>No lock here yet</source>
        <translation>这里还没有锁</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>持有</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>等待</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::MainWindow</name>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Monitor</source>
        <translation>监控</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Lessons run on a model of ZooKeeper: nothing here touches a server</source>
        <translation>课程在 ZooKeeper 的模型上运行：这里的操作不会触及任何服务器</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The profile&apos;s colour</source>
        <translation>配置的颜色</translation>
    </message>
    <message>
        <source>L&amp;earn</source>
        <translation>学习(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New Window</source>
        <translation>新建窗口(&amp;N)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>&amp;Connect…</source>
        <translation>连接(&amp;C)…</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Start the Sand&amp;box</source>
        <translation>启动沙箱(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Disconnect</source>
        <translation>断开连接(&amp;D)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>Stop &amp;Recording</source>
        <translation>停止录制(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Record…</source>
        <translation>录制(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Open a Server&apos;s Folder…</source>
        <translation>打开服务器文件夹(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a R&amp;ecording…</source>
        <translation>打开录制文件(&amp;E)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Open a recording</source>
        <translation>打开录制文件</translation>
    </message>
    <message>
        <source>Recordings (*.jsonl *.lockrec)</source>
        <translation>录制文件 (*.jsonl *.lockrec)</translation>
    </message>
    <message>
        <source>Close &amp;Window</source>
        <translation>关闭窗口(&amp;W)</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Locks</source>
        <translation>锁(&amp;L)</translation>
    </message>
    <message>
        <source>F&amp;ilter</source>
        <translation>筛选(&amp;I)</translation>
    </message>
    <message>
        <source>Ctrl+F</source>
        <translation>Ctrl+F</translation>
    </message>
    <message>
        <source>Add a &amp;Path…</source>
        <translation>添加路径(&amp;P)…</translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation>Ctrl+N</translation>
    </message>
    <message>
        <source>&amp;Find Locks…</source>
        <translation>查找锁(&amp;F)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F</source>
        <translation>Ctrl+Shift+F</translation>
    </message>
    <message>
        <source>&amp;Long-Hold Threshold…</source>
        <translation>长时间持有阈值(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Ask to Release…</source>
        <translation>请求释放(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation>Ctrl+Shift+A</translation>
    </message>
    <message>
        <source>Force &amp;Release…</source>
        <translation>强制释放(&amp;R)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+X</source>
        <translation>Ctrl+Shift+X</translation>
    </message>
    <message>
        <source>&amp;Copy Report</source>
        <translation>复制报告(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Audit Lo&amp;g…</source>
        <translation>审计日志(&amp;G)…</translation>
    </message>
    <message>
        <source>Pause &amp;Monitoring</source>
        <translation>暂停监控(&amp;M)</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>&amp;Simulation</source>
        <translation>模拟(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>开始(&amp;S)</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>停止(&amp;T)</translation>
    </message>
    <message>
        <source>Shift+F5</source>
        <translation>Shift+F5</translation>
    </message>
    <message>
        <source>&amp;Pause or Resume</source>
        <translation>暂停或继续(&amp;P)</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>&amp;Open a Scenario…</source>
        <translation>打开场景(&amp;O)…</translation>
    </message>
    <message>
        <source>Sa&amp;ve the Scenario…</source>
        <translation>保存场景(&amp;V)…</translation>
    </message>
    <message>
        <source>Ctrl+S</source>
        <translation>Ctrl+S</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Ctrl+%1</source>
        <translation>Ctrl+%1</translation>
    </message>
    <message>
        <source>&amp;Overview</source>
        <translation>概览(&amp;O)</translation>
    </message>
    <message>
        <source>By O&amp;wner</source>
        <translation>按所有者(&amp;W)</translation>
    </message>
    <message>
        <source>The Selected Loc&amp;k</source>
        <translation>所选的锁(&amp;K)</translation>
    </message>
    <message>
        <source>Alt+%1</source>
        <translation>Alt+%1</translation>
    </message>
    <message>
        <source>Theme of the D&amp;esktop</source>
        <translation>跟随桌面主题(&amp;E)</translation>
    </message>
    <message>
        <source>L&amp;ight Theme</source>
        <translation>浅色主题(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>语言(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Lockscope</source>
        <translation>关于 Lockscope(&amp;A)</translation>
    </message>
    <message>
        <source>Lockscope %1
A monitor and simulator for ZooKeeper locks.

Profiles: %2
Audit log: %3</source>
        <translation>Lockscope %1
ZooKeeper 锁的监控器和模拟器。

配置：%2
审计日志：%3</translation>
    </message>
    <message>
        <source>The Spanish and Chinese translations were made by a language model.</source>
        <translation>西班牙语和中文译文由语言模型翻译。</translation>
    </message>
    <message>
        <source>The plots are drawn by Qt Charts, which is under the GNU GPL, version 3.</source>
        <translation>图表由 Qt Charts 绘制，它采用 GNU GPL 第 3 版许可证。</translation>
    </message>
    <message>
        <source>About Lockscope</source>
        <translation>关于 Lockscope</translation>
    </message>
    <message>
        <source>History of %1</source>
        <translation>%1 的历史</translation>
    </message>
    <message>
        <source>Lockscope</source>
        <translation>Lockscope</translation>
    </message>
    <message>
        <source>%1 – Lockscope</source>
        <translation>%1 – Lockscope</translation>
    </message>
    <message numerus="yes">
        <source>%Ln lock(s)</source>
        <translation>
            <numerusform>%Ln 把锁</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln contender(s)</source>
        <translation>
            <numerusform>%Ln 个竞争者</numerusform>
        </translation>
    </message>
    <message>
        <source>ages by this machine&apos;s clock</source>
        <translation>时长按本机时钟计算</translation>
    </message>
    <message>
        <source>● recording</source>
        <translation>● 录制中</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>&amp;Browse Nodes…</source>
        <translation>浏览节点(&amp;B)…</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>&amp;Servers…</source>
        <translation>服务器(&amp;S)…</translation>
    </message>
    <message>
        <source>Release by &amp;Owner…</source>
        <translation>按所有者释放(&amp;O)…</translation>
    </message>
    <message>
        <source>Clea&amp;n Up…</source>
        <translation>清理(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Contention</source>
        <translation>争用(&amp;C)</translation>
    </message>
    <message>
        <source>P&amp;roblems</source>
        <translation>故障(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Connect Your Program…</source>
        <translation>连接您的程序(&amp;C)…</translation>
    </message>
    <message>
        <source>Put a &amp;Lock on Trial…</source>
        <translation>试验一个锁(&amp;L)…</translation>
    </message>
    <message numerus="yes">
        <source>the monitor uses %Ln watch(es)</source>
        <translation>
            <numerusform>监控自身使用 %Ln 个监听</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Guided Walks</source>
        <translation>导览(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>演示(&amp;P)</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::ManualDialog</name>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>The manual is in English.</source>
        <translation>手册为英文。</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::MessageChart</name>
    <message>
        <source>Message chart</source>
        <translation>消息时序图</translation>
    </message>
    <message numerus="yes">
        <source>%n session(s)</source>
        <translation>
            <numerusform>%n 个会话</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lockscope::ui::MessagePanel</name>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>This lock</source>
        <translation>仅此锁</translation>
    </message>
    <message>
        <source>Only the selected lock</source>
        <translation>仅所选的锁</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>仅失败</translation>
    </message>
    <message>
        <source>Only failed requests</source>
        <translation>仅失败的请求</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>Export ▾</source>
        <translation>导出 ▾</translation>
    </message>
    <message>
        <source>As a Table…</source>
        <translation>导出为表格…</translation>
    </message>
    <message>
        <source>Export the messages</source>
        <translation>导出消息</translation>
    </message>
    <message>
        <source>As a Picture…</source>
        <translation>导出为图片…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Requests, replies and events appear here as they happen.</source>
        <translation>请求、响应和事件会实时显示在这里。</translation>
    </message>
    <message>
        <source>Only the sandbox can listen to its clients. Start it from the File menu.</source>
        <translation>只有沙箱能看到客户端的消息。请从“文件”菜单启动沙箱。</translation>
    </message>
    <message>
        <source>All sessions</source>
        <translation>所有会话</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::MonitorPage</name>
    <message>
        <source>Add path…</source>
        <translation>添加路径…</translation>
    </message>
    <message>
        <source>Find locks…</source>
        <translation>查找锁…</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>By owner</source>
        <translation>按所有者</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁</translation>
    </message>
    <message>
        <source>This is how things stood at %1.</source>
        <translation>这是 %1 时的状态。</translation>
    </message>
    <message>
        <source>This moment is in a gap, so the picture is how things stood before it.</source>
        <translation>此时刻处于缺口中，因此显示的是缺口之前的状态。</translation>
    </message>
    <message>
        <source>You can still connect to an ensemble, open a recording or use Learn.</source>
        <translation>你仍可以连接到集群、打开录制文件或使用“学习”。</translation>
    </message>
    <message>
        <source>Still trying.</source>
        <translation>仍在尝试。</translation>
    </message>
    <message>
        <source>Stale: reconnecting.</source>
        <translation>数据已过时：正在重连。</translation>
    </message>
    <message>
        <source>Monitoring is paused.</source>
        <translation>监控已暂停。</translation>
    </message>
    <message>
        <source>Add a path</source>
        <translation>添加路径</translation>
    </message>
    <message>
        <source>Watch the locks at and below this path. It need not exist yet.</source>
        <translation>监控此路径及其下的锁。该路径可以尚不存在。</translation>
    </message>
    <message>
        <source>Long holds</source>
        <translation>长时间持有</translation>
    </message>
    <message>
        <source>Report a hold or a wait that lasts longer than this, such as 30s or 5m.</source>
        <translation>持有或等待超过此时长就报告，例如 30s 或 5m。</translation>
    </message>
    <message>
        <source>Contention</source>
        <translation>争用</translation>
    </message>
    <message>
        <source>Nodes read</source>
        <translation>已读取的节点</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Reading the nodes: %p%</source>
        <translation>正在读取节点：%p%</translation>
    </message>
    <message>
        <source>Problems: %1</source>
        <translation>故障：%1</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::MovePanel</name>
    <message>
        <source>Your next move</source>
        <translation>你的下一步</translation>
    </message>
    <message>
        <source>More ▾</source>
        <translation>更多 ▾</translation>
    </message>
    <message>
        <source>More moves of %1</source>
        <translation>%1 的更多操作</translation>
    </message>
    <message>
        <source>Acquire</source>
        <translation>获取</translation>
    </message>
    <message>
        <source>Read lock</source>
        <translation>读锁</translation>
    </message>
    <message>
        <source>Write lock</source>
        <translation>写锁</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>释放</translation>
    </message>
    <message>
        <source>Sell one</source>
        <translation>卖出一件</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Receive</source>
        <translation>接收</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Break link</source>
        <translation>断开连接</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>崩溃</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>冻结</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Delete node</source>
        <translation>删除节点</translation>
    </message>
    <message>
        <source>Expire</source>
        <translation>过期</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::NodeTree</name>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Not readable</source>
        <translation>不可读</translation>
    </message>
    <message>
        <source>Show more: %L1 left</source>
        <translation>显示更多：还有 %L1 个</translation>
    </message>
    <message>
        <source>No name matches</source>
        <translation>没有匹配的名称</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::Operations</name>
    <message>
        <source>Asking the server…</source>
        <translation>正在询问服务器…</translation>
    </message>
    <message numerus="yes">
        <source>The report on %n lock(s) is on the clipboard, as Markdown.</source>
        <translation>
            <numerusform>%n 把锁的报告已以 Markdown 格式复制到剪贴板。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 sessions</source>
        <translation>%1 个会话</translation>
    </message>
    <message>
        <source>Keeping out %1 for another %2. New nodes removed: %3.</source>
        <translation>正在驱逐 %1，还剩 %2。已移除的新节点：%3。</translation>
    </message>
    <message>
        <source>Removing empty parents: %L1 of %L2.</source>
        <translation>正在移除空父节点：%L1 / %L2。</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::OverviewPanel</name>
    <message>
        <source>gone</source>
        <translation>已消失</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>全部显示</translation>
    </message>
    <message>
        <source>Elections</source>
        <translation>选举</translation>
    </message>
    <message>
        <source>Show elections</source>
        <translation>显示选举</translation>
    </message>
    <message>
        <source>Free locks</source>
        <translation>空闲的锁</translation>
    </message>
    <message>
        <source>Show free locks</source>
        <translation>显示空闲的锁</translation>
    </message>
    <message>
        <source>All locks</source>
        <translation>所有锁</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Copy report</source>
        <translation>复制报告</translation>
    </message>
    <message>
        <source>Release…</source>
        <translation>释放…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln lock(s) selected</source>
        <translation>
            <numerusform>已选择 %Ln 把锁</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the locks…</source>
        <translation>正在读取锁…</translation>
    </message>
    <message>
        <source>Not connected.</source>
        <translation>未连接。</translation>
    </message>
    <message>
        <source>No lock is below the watched paths. Find locks searches the ensemble.</source>
        <translation>监控的路径下没有锁。可用“查找锁”搜索集群。</translation>
    </message>
    <message>
        <source>The folder, the filter or the boxes above hide every lock.</source>
        <translation>所有锁都被文件夹、筛选条件或上方的复选框隐藏了。</translation>
    </message>
    <message>
        <source>These locks differ only by a key. Open lists them.</source>
        <translation>这些锁只有键不同。点“打开”可列出它们。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s). The order is held while the pointer is over the table.</source>
        <translation>
            <numerusform>%Ln 行。指针停在表格上时，顺序保持不变。</numerusform>
        </translation>
    </message>
    <message>
        <source>No lock was recognised on this ensemble. One that is taken appears here at once.</source>
        <translation>此集群上没有识别出锁。一旦有锁被取得，会立即显示在这里。</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::OwnersPanel</name>
    <message>
        <source>Root blocker</source>
        <translation>阻塞源头</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>已断开</translation>
    </message>
    <message>
        <source>Host not known</source>
        <translation>未知主机</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>已消失</translation>
    </message>
    <message>
        <source>Host and session</source>
        <translation>主机和会话</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>阻塞</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>持有</translation>
    </message>
    <message>
        <source>Waits for</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Hosts and sessions</source>
        <translation>主机和会话</translation>
    </message>
    <message>
        <source>Copy report</source>
        <translation>复制报告</translation>
    </message>
    <message>
        <source>Release all…</source>
        <translation>全部释放…</translation>
    </message>
    <message>
        <source>No session holds or waits for a lock.</source>
        <translation>没有会话持有或等待锁。</translation>
    </message>
    <message>
        <source>No owner matches the filter.</source>
        <translation>没有符合筛选条件的所有者。</translation>
    </message>
    <message>
        <source>Select a host or a session. Root blockers come first.</source>
        <translation>请选择主机或会话。阻塞源头排在最前。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln session(s) selected</source>
        <translation>
            <numerusform>已选择 %Ln 个会话</numerusform>
        </translation>
    </message>
    <message>
        <source>Other nodes</source>
        <translation>其他节点</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>All nodes</source>
        <translation>所有节点</translation>
    </message>
    <message>
        <source>All the ephemeral nodes of the selected sessions appear here.</source>
        <translation>所选会话的所有临时节点会显示在这里。</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::Plot</name>
    <message>
        <source>Right-click to export.</source>
        <translation>右键单击可导出。</translation>
    </message>
    <message>
        <source>Export as SVG or PNG…</source>
        <translation>导出为 SVG 或 PNG…</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>至少</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::Presentation</name>
    <message>
        <source>Lockscope</source>
        <translation>Lockscope</translation>
    </message>
    <message>
        <source>Leave the presentation (Esc)</source>
        <translation>退出演示（Esc）</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::ProblemCard</name>
    <message>
        <source>This is normal:</source>
        <translation>这是正常的：</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Copy report</source>
        <translation>复制报告</translation>
    </message>
    <message>
        <source>Release…</source>
        <translation>释放…</translation>
    </message>
    <message>
        <source>%1 · urgent</source>
        <translation>%1 · 紧急</translation>
    </message>
    <message numerus="yes">
        <source>Writes a rule for %Ln path(s), starting with %1.</source>
        <translation>
            <numerusform>为 %Ln 个路径写入规则，第一个是 %1。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lockscope::ui::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>故障</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more problem(s), of less weight.</source>
        <translation>
            <numerusform>另有 %Ln 个较轻的故障。</numerusform>
        </translation>
    </message>
    <message>
        <source>Whether there is a problem is not known now.</source>
        <translation>目前无法得知是否存在故障。</translation>
    </message>
    <message>
        <source>No lock is stuck. The findings at the side are worth a look.</source>
        <translation>没有锁卡住。侧边列出的问题值得一看。</translation>
    </message>
    <message numerus="yes">
        <source>No problem among %Ln lock(s).</source>
        <translation>
            <numerusform>%Ln 把锁中没有故障。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lockscope::ui::ProgramDialog</name>
    <message>
        <source>The sandbox&apos;s address</source>
        <translation>沙箱的地址</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Start the sandbox</source>
        <translation>启动沙箱</translation>
    </message>
    <message>
        <source>Stop the simulated clients</source>
        <translation>停止模拟的客户端</translation>
    </message>
    <message>
        <source>Connect your program</source>
        <translation>连接您的程序</translation>
    </message>
    <message>
        <source>Any free one</source>
        <translation>任意空闲端口</translation>
    </message>
    <message>
        <source>Use and remember</source>
        <translation>使用并记住</translation>
    </message>
    <message>
        <source>Give your program this address in place of its ZooKeeper. Only programs on this machine can reach it.</source>
        <translation>请让您的程序用这个地址代替它的 ZooKeeper。只有本机的程序能访问它。</translation>
    </message>
    <message>
        <source>Its locks appear in Monitor by themselves, with the watches that it sets. Messages, below the lock, shows its calls. The fault buttons in Simulate work on its sessions.</source>
        <translation>它的锁及其设置的监听会自动出现在“监控”中。锁下方的“消息”显示它的调用。“模拟”中的故障按钮对它的会话同样有效。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Starting the sandbox…</source>
        <translation>正在启动沙箱…</translation>
    </message>
    <message>
        <source>The window is connected to another ensemble. Starting the sandbox disconnects it.</source>
        <translation>窗口已连接到另一个集群。启动沙箱会断开该连接。</translation>
    </message>
    <message>
        <source>The sandbox is not running.</source>
        <translation>沙箱没有运行。</translation>
    </message>
    <message>
        <source>No program has connected yet.</source>
        <translation>还没有程序连接。</translation>
    </message>
    <message numerus="yes">
        <source>%n outside session(s) connected.</source>
        <translation>
            <numerusform>已连接 %n 个外部会话。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lockscope::ui::QueueView</name>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Waits for %1</source>
        <translation>等待 %1</translation>
    </message>
    <message>
        <source>%1, ASSUMED</source>
        <translation>%1（推测）</translation>
    </message>
    <message>
        <source>arrows are assumed: each one should watch the node ahead</source>
        <translation>箭头是推测的：每个等待者应监听前一个节点</translation>
    </message>
    <message>
        <source>arrows assumed</source>
        <translation>箭头是推测的</translation>
    </message>
    <message>
        <source>arrows are the watches that were really set</source>
        <translation>箭头是实际设置的监听</translation>
    </message>
    <message>
        <source>real watches</source>
        <translation>实际的监听</translation>
    </message>
    <message>
        <source>woken</source>
        <translation>已唤醒</translation>
    </message>
    <message>
        <source>Watches %1</source>
        <translation>监听 %1</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::ReleaseDialog</name>
    <message>
        <source>Ask to release</source>
        <translation>请求释放</translation>
    </message>
    <message>
        <source>Remove waiter</source>
        <translation>移除等待者</translation>
    </message>
    <message>
        <source>Force release</source>
        <translation>强制释放</translation>
    </message>
    <message>
        <source>Ensemble</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>操作之后</translation>
    </message>
    <message>
        <source>Ask %1 to release %2?</source>
        <translation>要请求 %1 释放 %2 吗？</translation>
    </message>
    <message>
        <source>Remove %1 from the queue of %2?</source>
        <translation>要将 %1 从 %2 的队列中移除吗？</translation>
    </message>
    <message>
        <source>Take %2 away from %1?</source>
        <translation>要从 %1 手中收回 %2 吗？</translation>
    </message>
    <message>
        <source>This node has gone meanwhile, so there is nothing to do.</source>
        <translation>该节点在此期间已消失，无需任何操作。</translation>
    </message>
    <message>
        <source>Its place has changed meanwhile. Close this and look again.</source>
        <translation>它的位置在此期间已变化。请关闭此窗口后重新查看。</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::ReplayBar</name>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Close the history</source>
        <translation>关闭历史</translation>
    </message>
    <message>
        <source>Previous event</source>
        <translation>上一个事件</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
    <message>
        <source>Next event</source>
        <translation>下一个事件</translation>
    </message>
    <message>
        <source>Alt+Right</source>
        <translation>Alt+Right</translation>
    </message>
    <message>
        <source>Go to time…</source>
        <translation>转到时间…</translation>
    </message>
    <message>
        <source>Go to time</source>
        <translation>转到时间</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message numerus="yes">
        <source>%Ln incident(s)</source>
        <translation>
            <numerusform>%Ln 起异常</numerusform>
        </translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>This history runs from %1 to %2.</source>
        <translation>这段历史从 %1 到 %2。</translation>
    </message>
    <message>
        <source>Give a date and time, a time of day such as 03:00, or -2h for two hours before the end.</source>
        <translation>请输入日期和时间、一天中的时刻（如 03:00），或用 -2h 表示结束前两小时。</translation>
    </message>
    <message>
        <source>Incidents</source>
        <translation>异常</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>发生了什么</translation>
    </message>
    <message>
        <source>Choose one to see its lock just before it happened.</source>
        <translation>选择一项，查看相应的锁在事发前一刻的状态。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter by lock, owner or kind</source>
        <translation>按锁、所有者或类型筛选</translation>
    </message>
    <message>
        <source>Read the rest</source>
        <translation>读取其余部分</translation>
    </message>
    <message>
        <source>Going to %1…</source>
        <translation>正在转到 %1…</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::RulesMenu</name>
    <message>
        <source>R&amp;ules</source>
        <translation>规则(&amp;U)</translation>
    </message>
    <message>
        <source>Connect to an ensemble first</source>
        <translation>请先连接到集群</translation>
    </message>
    <message>
        <source>For %1 and below</source>
        <translation>适用于 %1 及其子路径</translation>
    </message>
    <message>
        <source>&amp;Role</source>
        <translation>角色(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Automatic</source>
        <translation>自动(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Lock: long holds are findings</source>
        <translation>锁：长时间持有视为问题(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Election: long holds are normal</source>
        <translation>选举：长时间持有属于正常(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Threshold: %1…</source>
        <translation>阈值(&amp;T)：%1…</translation>
    </message>
    <message>
        <source>&amp;Threshold…</source>
        <translation>阈值(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Ignore</source>
        <translation>忽略(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Dialect</source>
        <translation>方言(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Systems</source>
        <translation>系统(&amp;S)</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Report holds and waits at and below %1 that last longer than this, such as 30s or 2h. Leave it empty to use the general threshold.</source>
        <translation>%1 及其子路径上的持有和等待超过此时长就报告，例如 30s 或 2h。留空则使用通用阈值。</translation>
    </message>
    <message>
        <source>&amp;Forget the Rule for</source>
        <translation>删除路径的规则(&amp;F)</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::ScenarioForm</name>
    <message>
        <source>Scenario</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>A script from a file…</source>
        <translation>来自文件的脚本…</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>One lock, or several with commas between, taken in that order</source>
        <translation>一把锁，或用英文逗号分隔的多把锁，按所列顺序获取</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>客户端数</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>会话数</translation>
    </message>
    <message>
        <source>one each</source>
        <translation>各一个</translation>
    </message>
    <message>
        <source>Readers</source>
        <translation>读者</translation>
    </message>
    <message>
        <source>Leases</source>
        <translation>租约数</translation>
    </message>
    <message>
        <source>Hold time</source>
        <translation>持有时间</translation>
    </message>
    <message>
        <source>Time inside: 250ms, or a range such as 1s - 3s</source>
        <translation>在临界区内的时间：250ms，或 1s - 3s 这样的范围</translation>
    </message>
    <message>
        <source>Think time</source>
        <translation>思考时间</translation>
    </message>
    <message>
        <source>Time between rounds: 250ms, or a range such as 1s - 3s</source>
        <translation>两轮之间的时间：250ms，或 1s - 3s 这样的范围</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Stop after</source>
        <translation>运行时限</translation>
    </message>
    <message>
        <source>Such as 30s</source>
        <translation>例如 30s</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>沙箱</translation>
    </message>
    <message>
        <source>1 server</source>
        <translation>1 台服务器</translation>
    </message>
    <message>
        <source>3 servers</source>
        <translation>3 台服务器</translation>
    </message>
    <message>
        <source>Runs on</source>
        <translation>运行于</translation>
    </message>
    <message>
        <source>Use the lock</source>
        <translation>使用锁</translation>
    </message>
    <message>
        <source>Fencing</source>
        <translation>令牌防护</translation>
    </message>
    <message>
        <source>The resource refuses a write with an outdated token</source>
        <translation>资源会拒绝令牌已过时的写入</translation>
    </message>
    <message>
        <source>Open a script</source>
        <translation>打开脚本</translation>
    </message>
    <message>
        <source>Lua scripts (*.lua)</source>
        <translation>Lua 脚本 (*.lua)</translation>
    </message>
    <message>
        <source>A client takes at most 10 locks.</source>
        <translation>一个客户端最多获取 10 把锁。</translation>
    </message>
    <message>
        <source>Put the shorter time first.</source>
        <translation>请把较短的时间写在前面。</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::ScriptEditor</name>
    <message>
        <source>The script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>%1 is at line %2.</source>
        <translation>%1 执行到第 %2 行。</translation>
    </message>
    <message>
        <source>Write acquire and release here.</source>
        <translation>在这里编写 acquire 和 release。</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::SearchJob</name>
    <message>
        <source>Searching: %L1 states so far…</source>
        <translation>正在搜索：已搜索 %L1 个状态…</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::SecurityForm</name>
    <message>
        <source>Store password</source>
        <translation>密钥库密码</translation>
    </message>
    <message>
        <source>If a store or a key has one</source>
        <translation>密钥库或密钥设有密码时填写</translation>
    </message>
    <message>
        <source>None, or as the JAAS file says</source>
        <translation>无，或按 JAAS 文件的设置</translation>
    </message>
    <message>
        <source>DIGEST-MD5, with the user and password</source>
        <translation>DIGEST-MD5，使用用户名和密码</translation>
    </message>
    <message>
        <source>Kerberos</source>
        <translation>Kerberos</translation>
    </message>
    <message>
        <source>Choose the file for %1</source>
        <translation>选择“%1”的文件</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::ServersDialog</name>
    <message>
        <source>Servers</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Monitoring is paused.</source>
        <translation>监控已暂停。</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>正在询问服务器…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::SimulatePage</name>
    <message>
        <source>This run</source>
        <translation>本次运行</translation>
    </message>
    <message>
        <source>Compare runs</source>
        <translation>运行对比</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Clients and faults</source>
        <translation>客户端和故障</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>+ Reader</source>
        <translation>+ 读者</translation>
    </message>
    <message>
        <source>Add a reader</source>
        <translation>添加一个读者</translation>
    </message>
    <message>
        <source>+ Writer</source>
        <translation>+ 写者</translation>
    </message>
    <message>
        <source>Add a writer</source>
        <translation>添加一个写者</translation>
    </message>
    <message>
        <source>+ Stuck</source>
        <translation>+ 卡住</translation>
    </message>
    <message>
        <source>Add a holder that never releases</source>
        <translation>添加一个永不释放的持有者</translation>
    </message>
    <message>
        <source>+ By hand</source>
        <translation>+ 手动</translation>
    </message>
    <message>
        <source>Add a client that acquires and releases when you say so</source>
        <translation>添加一个按你的指令获取和释放的客户端</translation>
    </message>
    <message>
        <source>Speed of the run</source>
        <translation>运行速度</translation>
    </message>
    <message>
        <source>Slow motion stretches holds and pauses. The figures count in the run&apos;s own time.</source>
        <translation>慢放会拉长持有和停顿的时间。指标按运行自身的时间计算。</translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation>全速</translation>
    </message>
    <message>
        <source>%1 times slower</source>
        <translation>放慢 %1 倍</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Choose a scenario on the left and press Start.</source>
        <translation>在左侧选择一个场景，然后按“开始”。</translation>
    </message>
    <message>
        <source>No client has a node in the selected lock.</source>
        <translation>没有客户端在所选的锁中拥有节点。</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Run this simulation on %1? It is not the sandbox.</source>
        <translation>要在 %1 上运行此模拟吗？它不是沙箱。</translation>
    </message>
    <message>
        <source>Its clients open real sessions there, and take the locks %1. Other clients of those paths will have to wait for them.</source>
        <translation>模拟的客户端会在那里打开真实的会话，并获取锁 %1。使用这些路径的其他客户端将不得不等待它们。</translation>
    </message>
    <message>
        <source>Simulate there</source>
        <translation>在该处模拟</translation>
    </message>
    <message>
        <source>Open a scenario</source>
        <translation>打开场景</translation>
    </message>
    <message>
        <source>Scenarios (*.json)</source>
        <translation>场景 (*.json)</translation>
    </message>
    <message>
        <source>Save the scenario</source>
        <translation>保存场景</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>A history is open in Monitor, and has no figures of a run. Start closes it.</source>
        <translation>“监控”中打开了一段历史，其中没有运行指标。按“开始”会将其关闭。</translation>
    </message>
    <message>
        <source>Starting the sandbox…</source>
        <translation>正在启动沙箱…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>正在停止…</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>已结束</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %2 · %3 · %n grant(s)</source>
        <translation>
            <numerusform>%1 · %2 · %3 · 获锁 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Clients create nodes. Allow changes at the top, or start the sandbox from the File menu.</source>
        <translation>客户端会创建节点。请在顶部允许更改，或从“文件”菜单启动沙箱。</translation>
    </message>
    <message>
        <source>This connection is read-only.</source>
        <translation>此连接是只读的。</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::TimelineTools</name>
    <message>
        <source>Follow</source>
        <translation>跟随</translation>
    </message>
    <message>
        <source>Keep the present in view. Drag to pan; Ctrl and the wheel zoom.</source>
        <translation>始终显示当前时刻。拖动可平移；Ctrl 加滚轮可缩放。</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>■ Stop recording</source>
        <translation>■ 停止录制</translation>
    </message>
    <message>
        <source>● Record…</source>
        <translation>● 录制…</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>全部显示(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Fit Lanes</source>
        <translation>泳道适应窗口(&amp;F)</translation>
    </message>
    <message>
        <source>Export as a &amp;Picture…</source>
        <translation>导出为图片(&amp;P)…</translation>
    </message>
    <message>
        <source>Export a &amp;Trace for Perfetto…</source>
        <translation>导出 Perfetto 跟踪文件(&amp;T)…</translation>
    </message>
    <message>
        <source>Export a trace</source>
        <translation>导出跟踪文件</translation>
    </message>
    <message>
        <source>More ▾</source>
        <translation>更多 ▾</translation>
    </message>
    <message>
        <source>Record to a file</source>
        <translation>录制到文件</translation>
    </message>
    <message>
        <source>Wrote %1. Open it in Perfetto.</source>
        <translation>已写入 %1。请在 Perfetto 中打开。</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::TimelineView</name>
    <message>
        <source>now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>读</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>持有</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Left and right pan, plus and minus zoom, End follows live.</source>
        <translation>左右方向键平移，加号和减号缩放，End 键跟随实时。</translation>
    </message>
    <message>
        <source>%1 · %2 · held for %3</source>
        <translation>%1 · %2 · 持有了 %3</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>始于 %1</translation>
    </message>
    <message>
        <source>%1 waited for %2</source>
        <translation>%1 等待了 %2</translation>
    </message>
    <message>
        <source>Blocked by %1</source>
        <translation>被 %1 阻塞</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::Transport</name>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Position in the line of play</source>
        <translation>在推演过程中的位置</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>从头再来</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Automatic delivery</source>
        <translation>自动投递</translation>
    </message>
    <message>
        <source>Untick it to move each message yourself</source>
        <translation>取消勾选即可亲手传递每条消息</translation>
    </message>
    <message>
        <source>Speed of the messages</source>
        <translation>消息速度</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>即时</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::TrialDialog</name>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>It has readers</source>
        <translation>支持读者</translation>
    </message>
    <message>
        <source>It must be fair</source>
        <translation>必须公平</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Save the verdict</source>
        <translation>保存结论</translation>
    </message>
    <message>
        <source>Progress of the trial</source>
        <translation>试验进度</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>各项试验</translation>
    </message>
    <message>
        <source>Put a lock on trial</source>
        <translation>试验一个锁</translation>
    </message>
    <message>
        <source>The program prints ready. It answers the line &quot;acquire write&quot; with acquired, and &quot;release&quot; with released. LOCKSCOPE_SERVER and LOCKSCOPE_PATH tell it where to lock.</source>
        <translation>程序先输出 ready。收到“acquire write”一行时回答 acquired，收到“release”时回答 released。LOCKSCOPE_SERVER 和 LOCKSCOPE_PATH 告诉它在哪里加锁。</translation>
    </message>
    <message>
        <source>A trial that fails shows its messages here.</source>
        <translation>未通过的试验会在这里显示其消息。</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open a verdict</source>
        <translation>打开结论</translation>
    </message>
    <message>
        <source>Verdicts (*.json)</source>
        <translation>结论 (*.json)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Type the command that starts your program.</source>
        <translation>请输入启动程序的命令。</translation>
    </message>
    <message>
        <source>The folder does not exist.</source>
        <translation>该目录不存在。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Open lesson %1</source>
        <translation>打开第 %1 课</translation>
    </message>
    <message>
        <source>This verdict is from the file %1, and not from the command above.</source>
        <translation>该结论来自文件 %1，而不是上面的命令。</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::WaitingPlot</name>
    <message>
        <source>Waiting over time</source>
        <translation>等待随时间的变化</translation>
    </message>
    <message>
        <source>Other locks</source>
        <translation>其他锁</translation>
    </message>
    <message>
        <source>Waiters</source>
        <translation>等待者</translation>
    </message>
    <message>
        <source>Clients waiting at %1</source>
        <translation>%1 时正在等待的客户端</translation>
    </message>
    <message>
        <source>Drag to choose a period.</source>
        <translation>拖动以选择时段。</translation>
    </message>
    <message>
        <source>No waiting was seen.</source>
        <translation>未观察到等待。</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::WelcomeBar</name>
    <message>
        <source>Watch two locks</source>
        <translation>观察两个锁</translation>
    </message>
    <message>
        <source>/shared_lock is a queue. Filled cards hold, and dashed ones wait. Readers hold together, and a writer holds alone.</source>
        <translation>/shared_lock 是一个队列。实心卡片持有锁，虚线卡片在等待。读者可以同时持有，写者独占。</translation>
    </message>
    <message>
        <source>/exclusive_lock is a single node. Every waiter watches it, so all wake when it is released, and one wins.</source>
        <translation>/exclusive_lock 是单个节点。所有等待者都在监听它，所以释放时全部醒来，只有一个胜出。</translation>
    </message>
    <message>
        <source>Below the lock, Timeline shows who waited and who held. Messages shows each call to ZooKeeper.</source>
        <translation>锁下方的“时间线”显示谁等待过、谁持有过。“消息”显示对 ZooKeeper 的每次调用。</translation>
    </message>
    <message>
        <source>Run 50 threads</source>
        <translation>运行 50 个线程</translation>
    </message>
    <message>
        <source>Fifty real threads now ask for one mutex, and each holds it for a second. The timeline has a lane for each.</source>
        <translation>五十个真实线程正在申请同一个互斥锁，每个持有一秒。时间线上每个线程占一行。</translation>
    </message>
    <message>
        <source>This is the same queue, as ZooKeeper has it. Each thread watches only the one ahead.</source>
        <translation>这是同一个队列在 ZooKeeper 中的样子。每个线程只监听前一个。</translation>
    </message>
    <message>
        <source>Change the recipe or the load on the left, and press Restart. Select a client to crash it.</source>
        <translation>在左侧更改方案或负载，然后点击“重新开始”。选中一个客户端可以让它崩溃。</translation>
    </message>
    <message>
        <source>Free a stuck lock</source>
        <translation>释放卡住的锁</translation>
    </message>
    <message>
        <source>One client has taken /jobs/billing and will never let go. After five seconds, it is reported as a problem.</source>
        <translation>一个客户端拿走了 /jobs/billing，而且永远不会放手。五秒后，它会被报告为问题。</translation>
    </message>
    <message>
        <source>Press Release on the card. A preview says what will be deleted and who holds next, and nothing happens until you confirm.</source>
        <translation>点击卡片上的“释放”。预览会说明将删除什么、谁是下一个持有者；确认之前不会有任何改动。</translation>
    </message>
    <message>
        <source>Once it is released, the queue moves again. On a real ensemble, stop the stuck process too: it still believes that it holds.</source>
        <translation>释放之后，队列恢复前进。在真实集群上还要停止卡住的进程：它仍以为自己持有锁。</translation>
    </message>
    <message>
        <source>Start the course</source>
        <translation>开始课程</translation>
    </message>
    <message>
        <source>Each lesson first plays a recipe. Press Watch it to begin.</source>
        <translation>每一课先演示一种方案。点击“观看演示”即可开始。</translation>
    </message>
    <message>
        <source>Then you break a flawed recipe by choosing who moves, and mend its script. Check tries every order of moves for you.</source>
        <translation>然后由您选择谁先行动，攻破一个有缺陷的方案，再修好它的脚本。“检查”会替您尝试所有的行动顺序。</translation>
    </message>
    <message>
        <source>Connect to an ensemble</source>
        <translation>连接到集群</translation>
    </message>
    <message>
        <source>Lockscope finds the locks on your own servers by itself. It only reads, until you allow a change.</source>
        <translation>Lockscope 会自行找出您服务器上的锁。在您允许更改之前，它只读不写。</translation>
    </message>
    <message>
        <source>Type your servers, such as zk1,zk2,zk3. Connecting ends the sandbox, and the File menu starts it again.</source>
        <translation>输入您的服务器，例如 zk1,zk2,zk3。连接后沙箱会结束，可从“文件”菜单再次启动。</translation>
    </message>
    <message>
        <source>Hide ▾</source>
        <translation>隐藏 ▾</translation>
    </message>
    <message>
        <source>For now</source>
        <translation>暂时隐藏</translation>
    </message>
    <message>
        <source>For good (Help brings it back)</source>
        <translation>不再显示（可从“帮助”恢复）</translation>
    </message>
    <message>
        <source>This is the sandbox: a private ZooKeeper on this machine. Its clients are simulated, so you can break nothing. What would you like to do?</source>
        <translation>这是沙箱：本机上的一个私有 ZooKeeper。其中的客户端都是模拟的，不会弄坏任何东西。您想做什么？</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1/%2：%3</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>std</name>
    <message>
        <source>Make a move, and its messages appear here.</source>
        <translation>走一步，其消息就会显示在这里。</translation>
    </message>
</context>
</TS>
