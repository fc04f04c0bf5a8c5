<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Dialects</name>
    <message>
        <source>Curator mutex</source>
        <translation>Mutex de Curator</translation>
    </message>
    <message>
        <source>A Curator waiter notices only when the node ahead of it goes. It then queues again, or fails if it has no retries left.</source>
        <translation>Un cliente en espera de Curator solo se entera cuando desaparece el nodo que tiene delante. Entonces vuelve a la cola, o falla si no le quedan reintentos.</translation>
    </message>
    <message>
        <source>Curator read/write lock</source>
        <translation>Bloqueo de lectura/escritura de Curator</translation>
    </message>
    <message>
        <source>Curator leader latch</source>
        <translation>Latch de líder de Curator</translation>
    </message>
    <message>
        <source>The leader will not be told. If it is still running, it goes on leading while the next one leads too. Stop its process first if you can.</source>
        <translation>No se avisará al líder. Si sigue en ejecución, continúa liderando a la vez que el siguiente. Si puedes, detén primero su proceso.</translation>
    </message>
    <message>
        <source>The candidate joins again at the back when the node ahead of it goes.</source>
        <translation>El candidato vuelve al final de la cola cuando desaparece el nodo que tiene delante.</translation>
    </message>
    <message>
        <source>Curator semaphore</source>
        <translation>Semáforo de Curator</translation>
    </message>
    <message>
        <source>kazoo lock</source>
        <translation>Bloqueo de kazoo</translation>
    </message>
    <message>
        <source>A kazoo waiter joins again at the back when the node ahead of it goes.</source>
        <translation>Un cliente en espera de kazoo vuelve al final de la cola cuando desaparece el nodo que tiene delante.</translation>
    </message>
    <message>
        <source>In kazoo 2.8 a later writer also blocks a reader that had to wait, so this reader may not hold, and the two may wait for each other.</source>
        <translation>En kazoo 2.8, un escritor posterior también bloquea a un lector que tuvo que esperar, así que este lector podría no tener el bloqueo y ambos podrían esperarse mutuamente.</translation>
    </message>
    <message>
        <source>kazoo&apos;s plain Lock ignores readers and has the same node name as its WriteLock, so this client may hold beside the readers.</source>
        <translation>El Lock simple de kazoo ignora a los lectores y usa el mismo nombre de nodo que su WriteLock, así que este cliente podría tener el bloqueo a la vez que los lectores.</translation>
    </message>
    <message>
        <source>kazoo semaphore</source>
        <translation>Semáforo de kazoo</translation>
    </message>
    <message>
        <source>go-zookeeper lock</source>
        <translation>Bloqueo de go-zookeeper</translation>
    </message>
    <message>
        <source>A go-zookeeper waiter whose node is deleted acquires without one, alongside the next waiter.</source>
        <translation>Si se elimina el nodo de un cliente en espera de go-zookeeper, este adquiere el bloqueo sin nodo, a la vez que el siguiente cliente en espera.</translation>
    </message>
    <message>
        <source>Read/write queue</source>
        <translation>Cola de lectura/escritura</translation>
    </message>
    <message>
        <source>Apache lock recipe</source>
        <translation>Receta de bloqueo de Apache</translation>
    </message>
    <message>
        <source>A waiter of Apache&apos;s Java recipe never rejoins or acquires once its node is deleted.</source>
        <translation>Un cliente en espera de la receta Java de Apache nunca vuelve a la cola ni adquiere el bloqueo una vez eliminado su nodo.</translation>
    </message>
    <message>
        <source>zk-ruby lock</source>
        <translation>Bloqueo de zk-ruby</translation>
    </message>
    <message>
        <source>The holder learns of it only if it asserts its lock. Otherwise it carries on while the next one holds too.</source>
        <translation>El titular solo se entera si verifica su bloqueo. Si no, continúa mientras el siguiente también lo tiene.</translation>
    </message>
    <message>
        <source>zk-ruby semaphore</source>
        <translation>Semáforo de zk-ruby</translation>
    </message>
    <message>
        <source>.NET DistributedLock semaphore</source>
        <translation>Semáforo de .NET DistributedLock</translation>
    </message>
    <message>
        <source>The holder is told only if it watches its handle&apos;s lost token. Otherwise it carries on, and the limit is exceeded.</source>
        <translation>El titular solo se entera si vigila el token de pérdida de su handle. Si no, continúa y se supera el límite.</translation>
    </message>
    <message>
        <source>Textbook read/write lock</source>
        <translation>Bloqueo clásico de lectura/escritura</translation>
    </message>
    <message>
        <source>Textbook lock</source>
        <translation>Bloqueo clásico</translation>
    </message>
    <message>
        <source>Textbook election</source>
        <translation>Elección clásica</translation>
    </message>
    <message>
        <source>Named lock in a shared folder</source>
        <translation>Bloqueo con nombre en una carpeta compartida</translation>
    </message>
    <message>
        <source>Single node</source>
        <translation>Nodo único</translation>
    </message>
    <message>
        <source>Leader node</source>
        <translation>Nodo de líder</translation>
    </message>
    <message>
        <source>Plain queue</source>
        <translation>Cola simple</translation>
    </message>
    <message>
        <source>Unknown layout</source>
        <translation>Estructura desconocida</translation>
    </message>
    <message>
        <source>Patroni leader key</source>
        <translation>Clave de líder de Patroni</translation>
    </message>
    <message>
        <source>The members race for the key. A healthy primary normally takes it back. If the primary is out of reach or loses the race, the database fails over and the old primary demotes itself.</source>
        <translation>Los miembros compiten por la clave. Un primario en buen estado suele recuperarla. Si el primario está inaccesible o pierde la carrera, la base de datos conmuta por error y el antiguo primario se degrada a sí mismo.</translation>
    </message>
    <message>
        <source>YARN active ResourceManager</source>
        <translation>ResourceManager activo de YARN</translation>
    </message>
    <message>
        <source>The ResourceManagers compete again, and a standby may take over. YARN does not fence the former one.</source>
        <translation>Los ResourceManager vuelven a competir y uno de reserva puede tomar el relevo. YARN no aplica fencing al anterior.</translation>
    </message>
    <message>
        <source>HDFS active NameNode</source>
        <translation>NameNode activo de HDFS</translation>
    </message>
    <message>
        <source>The NameNodes compete again, so HDFS may fail over. A new winner first fences the former active NameNode, which can kill it.</source>
        <translation>Los NameNode vuelven a competir, así que HDFS puede conmutar por error. Un nuevo ganador aplica primero fencing al NameNode activo anterior, lo que puede terminar su proceso.</translation>
    </message>
    <message>
        <source>Kafka controller</source>
        <translation>Controlador de Kafka</translation>
    </message>
    <message>
        <source>The brokers elect a controller again, and the new epoch fences the former one. During a migration to KRaft, this lets a ZooKeeper broker take over from the KRaft controller.</source>
        <translation>Los brokers vuelven a elegir un controlador, y la nueva época aplica fencing al anterior. Durante una migración a KRaft, esto permite que un broker de ZooKeeper releve al controlador de KRaft.</translation>
    </message>
    <message>
        <source>HBase active master</source>
        <translation>Maestro activo de HBase</translation>
    </message>
    <message>
        <source>The backup masters race to become active. The active master does not stop by itself, so two masters can run. Stop its process first.</source>
        <translation>Los maestros de respaldo compiten por ser el activo. El maestro activo no se detiene solo, así que puede haber dos maestros en ejecución. Detén primero su proceso.</translation>
    </message>
    <message>
        <source>HBase replication queue lock</source>
        <translation>Bloqueo de cola de replicación de HBase</translation>
    </message>
    <message>
        <source>Another region server can then take over this replication queue. The holder will not be told.</source>
        <translation>Otro servidor de regiones podrá entonces hacerse cargo de esta cola de replicación. No se avisará al titular.</translation>
    </message>
    <message>
        <source>Pulsar bundle owner</source>
        <translation>Propietario de bundle de Pulsar</translation>
    </message>
    <message>
        <source>A running broker takes the lock again at once, so this usually changes nothing. If another broker is faster, the former owner unloads the bundle.</source>
        <translation>Un broker en ejecución vuelve a tomar el bloqueo de inmediato, así que esto no suele cambiar nada. Si otro broker es más rápido, el propietario anterior se desprende del bundle.</translation>
    </message>
    <message>
        <source>Pulsar leader broker</source>
        <translation>Broker líder de Pulsar</translation>
    </message>
    <message>
        <source>The leader steps down, and all brokers compete again.</source>
        <translation>El líder renuncia y todos los brokers vuelven a competir.</translation>
    </message>
    <message>
        <source>BookKeeper ledger repair</source>
        <translation>Reparación de ledger de BookKeeper</translation>
    </message>
    <message>
        <source>Another worker can then repair the ledger. The holder will not be told, and when it finishes it deletes its successor&apos;s lock.</source>
        <translation>Otro trabajador podrá entonces reparar el ledger. No se avisará al titular, que al terminar elimina el bloqueo de su sucesor.</translation>
    </message>
    <message>
        <source>ClickHouse active replica</source>
        <translation>Réplica activa de ClickHouse</translation>
    </message>
    <message>
        <source>A restarted server can then activate this replica at once. A server that still runs will not be told, and two servers could act as one replica.</source>
        <translation>Un servidor reiniciado podrá entonces activar esta réplica de inmediato. No se avisará a un servidor que siga en ejecución, y dos servidores podrían actuar como una misma réplica.</translation>
    </message>
    <message>
        <source>ClickHouse zero-copy part lock</source>
        <translation>Bloqueo de parte zero-copy de ClickHouse</translation>
    </message>
    <message>
        <source>Another replica can then work on the part. The holder will not be told, and reports an error when it unlocks.</source>
        <translation>Otra réplica podrá entonces trabajar en la parte. No se avisará al titular, que notifica un error al desbloquear.</translation>
    </message>
    <message>
        <source>ShedLock</source>
        <translation>ShedLock</translation>
    </message>
    <message>
        <source>The next client creates the node and runs the task. The holder will not be told, and if it still runs, its release overwrites its successor&apos;s lock.</source>
        <translation>El siguiente cliente crea el nodo y ejecuta la tarea. No se avisará al titular y, si sigue en ejecución, al liberar sobrescribe el bloqueo de su sucesor.</translation>
    </message>
    <message>
        <source>ElasticJob leader</source>
        <translation>Líder de ElasticJob</translation>
    </message>
    <message>
        <source>The job&apos;s instances elect a leader again.</source>
        <translation>Las instancias del trabajo vuelven a elegir un líder.</translation>
    </message>
    <message>
        <source>Accumulo service lock</source>
        <translation>Bloqueo de servicio de Accumulo</translation>
    </message>
    <message>
        <source>The holder watches its node: the tablet server, manager or collector halts at once.</source>
        <translation>El titular vigila su nodo: el servidor de tablets, el gestor o el recolector se detiene de inmediato.</translation>
    </message>
    <message>
        <source>Accumulo table lock</source>
        <translation>Bloqueo de tabla de Accumulo</translation>
    </message>
    <message>
        <source>The transaction will not be told, and carries on beside the next one. Fail it with Accumulo&apos;s own fate command instead.</source>
        <translation>No se avisará a la transacción, que continúa a la vez que la siguiente. Es mejor hacerla fallar con el comando fate del propio Accumulo.</translation>
    </message>
    <message>
        <source>The waiting transaction fails at its next poll.</source>
        <translation>La transacción en espera falla en su siguiente sondeo.</translation>
    </message>
    <message>
        <source>Accumulo row range lock</source>
        <translation>Bloqueo de rango de filas de Accumulo</translation>
    </message>
    <message>
        <source>Solr shard leader</source>
        <translation>Líder de shard de Solr</translation>
    </message>
    <message>
        <source>The next replica in line tries to become leader. The former one will not be told, and its leader node stays until its session ends.</source>
        <translation>La siguiente réplica de la cola intenta ser líder. No se avisará al líder anterior, y su nodo de líder permanece hasta que termine su sesión.</translation>
    </message>
    <message>
        <source>The replica is then out of the election, and does not join again by itself.</source>
        <translation>La réplica queda entonces fuera de la elección y no vuelve a unirse por sí sola.</translation>
    </message>
    <message>
        <source>Solr overseer</source>
        <translation>Overseer de Solr</translation>
    </message>
    <message>
        <source>The next node in line tries to become overseer. The former one will not be told.</source>
        <translation>El siguiente nodo de la cola intenta ser el overseer. No se avisará al anterior.</translation>
    </message>
    <message>
        <source>The node is then out of the election, and does not join again by itself.</source>
        <translation>El nodo queda entonces fuera de la elección y no vuelve a unirse por sí solo.</translation>
    </message>
    <message>
        <source>Vitess topology lock</source>
        <translation>Bloqueo de topología de Vitess</translation>
    </message>
    <message>
        <source>The holder will not be told: its own check of the lock always passes, so it carries on beside the next one.</source>
        <translation>No se avisará al titular: su propia comprobación del bloqueo siempre sale bien, así que continúa a la vez que el siguiente.</translation>
    </message>
    <message>
        <source>Vitess election</source>
        <translation>Elección de Vitess</translation>
    </message>
    <message>
        <source>The leader watches its node, and steps down.</source>
        <translation>El líder vigila su nodo y renuncia.</translation>
    </message>
    <message>
        <source>Marathon leader</source>
        <translation>Líder de Marathon</translation>
    </message>
    <message>
        <source>The leader watches its node: it gives up leading and joins again at the back.</source>
        <translation>El líder vigila su nodo: deja de liderar y vuelve al final de la cola.</translation>
    </message>
    <message>
        <source>The member joins again at the back.</source>
        <translation>El miembro vuelve al final de la cola.</translation>
    </message>
    <message>
        <source>Mesos leading master</source>
        <translation>Maestro líder de Mesos</translation>
    </message>
    <message>
        <source>The leading master exits, and the next one takes over.</source>
        <translation>El maestro líder termina y el siguiente toma el relevo.</translation>
    </message>
    <message>
        <source>The master joins again at the back.</source>
        <translation>El maestro vuelve al final de la cola.</translation>
    </message>
    <message>
        <source>BookKeeper auditor</source>
        <translation>Auditor de BookKeeper</translation>
    </message>
    <message>
        <source>The auditor will not be told, so two auditors can run. Stop its process first if you can.</source>
        <translation>No se avisará al auditor, así que puede haber dos auditores en ejecución. Si puedes, detén primero su proceso.</translation>
    </message>
    <message>
        <source>Hive lock</source>
        <translation>Bloqueo de Hive</translation>
    </message>
    <message>
        <source>The query will not be told. If it is still running, it carries on while others use the table.</source>
        <translation>No se avisará a la consulta. Si sigue en ejecución, continúa mientras otros usan la tabla.</translation>
    </message>
    <message>
        <source>Flink state pin</source>
        <translation>Anclaje de estado de Flink</translation>
    </message>
    <message>
        <source>The JobManager will not be told. Once no pin is left, another JobManager can remove this state.</source>
        <translation>No se avisará al JobManager. Cuando no quede ningún anclaje, otro JobManager podrá eliminar este estado.</translation>
    </message>
    <message>
        <source>Vault active node</source>
        <translation>Nodo activo de Vault</translation>
    </message>
    <message>
        <source>The next standby becomes active. The former one will not be told until its successor has written to the lock&apos;s path, and steps down only then.</source>
        <translation>El siguiente nodo de reserva pasa a ser el activo. No se avisará al anterior hasta que su sucesor haya escrito en la ruta del bloqueo, y solo entonces renuncia.</translation>
    </message>
    <message>
        <source>Hudi table lock</source>
        <translation>Bloqueo de tabla de Hudi</translation>
    </message>
    <message>
        <source>The writer will not be told. If it is still running, two writers can commit to the table at once.</source>
        <translation>No se avisará al escritor. Si sigue en ejecución, dos escritores pueden confirmar cambios en la tabla a la vez.</translation>
    </message>
    <message>
        <source>DolphinScheduler lock</source>
        <translation>Bloqueo de DolphinScheduler</translation>
    </message>
    <message>
        <source>Kyuubi engine lock</source>
        <translation>Bloqueo de motor de Kyuubi</translation>
    </message>
    <message>
        <source>The holder will not be told. If it is still starting the engine, a second engine can be started.</source>
        <translation>No se avisará al titular. Si aún está iniciando el motor, puede iniciarse un segundo motor.</translation>
    </message>
    <message>
        <source>ElasticJob latch</source>
        <translation>Latch de ElasticJob</translation>
    </message>
    <message>
        <source>The holder will not be told. The next instance goes on with the election.</source>
        <translation>No se avisará al titular. La siguiente instancia continúa con la elección.</translation>
    </message>
    <message>
        <source>Druid leader</source>
        <translation>Líder de Druid</translation>
    </message>
    <message>
        <source>NiFi leader</source>
        <translation>Líder de NiFi</translation>
    </message>
    <message>
        <source>The next node takes the role. The former leader notices within about 5 s, steps down and queues again.</source>
        <translation>El siguiente nodo asume el rol. El líder anterior se entera en unos 5 s, renuncia y vuelve a la cola.</translation>
    </message>
    <message>
        <source>dCache service leader</source>
        <translation>Líder de servicio de dCache</translation>
    </message>
    <message>
        <source>Flink leader</source>
        <translation>Líder de Flink</translation>
    </message>
    <message>
        <source>Spark master</source>
        <translation>Maestro de Spark</translation>
    </message>
    <message>
        <source>tooz lock</source>
        <translation>Bloqueo de tooz</translation>
    </message>
    <message>
        <source>tooz group leader</source>
        <translation>Líder de grupo de tooz</translation>
    </message>
    <message>
        <source>HiveServer2, Kyuubi or Livy registration</source>
        <translation>Registro de HiveServer2, Kyuubi o Livy</translation>
    </message>
    <message>
        <source>Deleting it would make that server shut down.</source>
        <translation>Eliminarlo haría que ese servidor se apagara.</translation>
    </message>
    <message>
        <source>Dubbo registration</source>
        <translation>Registro de Dubbo</translation>
    </message>
    <message>
        <source>Serverset member</source>
        <translation>Miembro de Serverset</translation>
    </message>
    <message>
        <source>Curator service registration</source>
        <translation>Registro de servicio de Curator</translation>
    </message>
    <message>
        <source>kazoo party member</source>
        <translation>Miembro de un party de kazoo</translation>
    </message>
    <message>
        <source>Claim on a kazoo queue&apos;s entry</source>
        <translation>Reclamación de una entrada de una cola de kazoo</translation>
    </message>
    <message>
        <source>Reply slot in a Solr work queue</source>
        <translation>Espacio de respuesta en una cola de trabajo de Solr</translation>
    </message>
    <message>
        <source>Solr leader&apos;s address</source>
        <translation>Dirección del líder de Solr</translation>
    </message>
    <message>
        <source>Flink leader&apos;s address</source>
        <translation>Dirección del líder de Flink</translation>
    </message>
    <message>
        <source>Mesos log replica</source>
        <translation>Réplica del log de Mesos</translation>
    </message>
    <message>
        <source>ClickHouse block number</source>
        <translation>Número de bloque de ClickHouse</translation>
    </message>
    <message>
        <source>Deleting it would make that insert fail.</source>
        <translation>Eliminarlo haría fallar esa inserción.</translation>
    </message>
    <message>
        <source>ClickHouse list of leaders</source>
        <translation>Lista de líderes de ClickHouse</translation>
    </message>
    <message>
        <source>Registration or barrier member</source>
        <translation>Registro o miembro de una barrera</translation>
    </message>
    <message>
        <source>Canal active server or client</source>
        <translation>Servidor o cliente activo de Canal</translation>
    </message>
    <message>
        <source>A holder that is running takes it back at once. Otherwise a standby takes over after 5 s.</source>
        <translation>Un titular en ejecución lo recupera al instante. Si no, un suplente toma el relevo a los 5 s.</translation>
    </message>
    <message>
        <source>Helix controller</source>
        <translation>Controlador de Helix</translation>
    </message>
    <message>
        <source>The controllers race to create the node again, so another one may take over.</source>
        <translation>Los controladores compiten por crear el nodo de nuevo, así que otro puede tomar el relevo.</translation>
    </message>
    <message>
        <source>Kylin job engine</source>
        <translation>Motor de trabajos de Kylin</translation>
    </message>
    <message>
        <source>The job engine will not be told, so two can run. Stop its process first.</source>
        <translation>No se avisará al motor de trabajos, así que pueden ejecutarse dos. Detén antes su proceso.</translation>
    </message>
    <message>
        <source>Zuul job semaphore</source>
        <translation>Semáforo de trabajos de Zuul</translation>
    </message>
    <message>
        <source>Deleting it would drop every holder. Zuul takes a holder off the list when its build ends, so dequeue that build. Its periodic clean-up removes holders whose build no longer exists.</source>
        <translation>Borrarlo quitaría a todos los titulares. Zuul quita a un titular de la lista cuando termina su compilación, así que sácala de la cola. Su limpieza periódica quita a los titulares cuya compilación ya no existe.</translation>
    </message>
    <message>
        <source>Iceberg maintenance lock</source>
        <translation>Bloqueo de mantenimiento de Iceberg</translation>
    </message>
    <message>
        <source>The Flink job frees it by writing the count 0 when its maintenance task ends. If that job has gone for good, write four zero bytes to the node.</source>
        <translation>El trabajo de Flink lo libera escribiendo el valor 0 cuando termina su tarea de mantenimiento. Si ese trabajo ya no volverá, escribe cuatro bytes cero en el nodo.</translation>
    </message>
    <message>
        <source>Storm Nimbus leader</source>
        <translation>Nimbus líder de Storm</translation>
    </message>
    <message>
        <source>Burrow notifier</source>
        <translation>Notificador de Burrow</translation>
    </message>
    <message>
        <source>Nodepool lock</source>
        <translation>Bloqueo de Nodepool</translation>
    </message>
    <message>
        <source>The holder will not be told. Nodepool may reclaim a machine that has lost its lock, which ends the job that runs on it.</source>
        <translation>No se avisará al titular. Nodepool puede reclamar una máquina que ha perdido su bloqueo, lo que termina el trabajo que se ejecuta en ella.</translation>
    </message>
    <message>
        <source>Connection probe that Spring Integration has left</source>
        <translation>Sonda de conexión que ha dejado Spring Integration</translation>
    </message>
    <message>
        <source>Nodepool request</source>
        <translation>Solicitud de Nodepool</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>One node, one holder</source>
        <translation>Un nodo, un titular</translation>
    </message>
    <message>
        <source>A lock lets one client at a time do a piece of work; that client is &quot;inside&quot;. ZooKeeper handles one request at a time, and a name can exist only once. That is enough for a lock. Every client runs the script that you see: acquire takes the lock, and release gives it back.</source>
        <translation>Un bloqueo permite que solo un cliente a la vez haga un trabajo; ese cliente está &quot;dentro&quot;. ZooKeeper atiende las solicitudes de una en una, y un nombre solo puede existir una vez. Con eso basta para un bloqueo. Cada cliente ejecuta el script que ves: acquire toma el bloqueo y release lo devuelve.</translation>
    </message>
    <message>
        <source>B&apos;s create fails with NodeExists. B sets a watch, the dashed line, which asks the server to tell it once when the node changes. Then B sleeps in zk.wait.</source>
        <translation>El create de B falla con NodeExists. B pone un watch, la línea discontinua, que pide al servidor que le avise una vez cuando cambie el nodo. Luego B duerme en zk.wait.</translation>
    </message>
    <message>
        <source>A deletes the node, and that fires the watch. B wakes, goes round its loop, and this time its create succeeds.</source>
        <translation>A elimina el nodo, y eso dispara el watch. B despierta, repite su bucle y esta vez su create tiene éxito.</translation>
    </message>
    <message>
        <source>Read line 8. What does it ask the server?</source>
        <translation>Lee la línea 8. ¿Qué le pregunta al servidor?</translation>
    </message>
    <message>
        <source>The node exists whoever has created it.</source>
        <translation>El nodo existe, lo haya creado quien lo haya creado.</translation>
    </message>
    <message>
        <source>Let A acquire, and then B.</source>
        <translation>Haz que A adquiera, y luego B.</translation>
    </message>
    <message>
        <source>Edit the script so that a client enters only if its own create has succeeded. Then press Check.</source>
        <translation>Edita el script para que un cliente entre solo si su propio create ha tenido éxito. Luego pulsa Comprobar.</translation>
    </message>
    <message>
        <source>A call that fails returns nil, and Lua&apos;s &quot;if&quot; takes nil for false.</source>
        <translation>Una llamada que falla devuelve nil, y el &quot;if&quot; de Lua trata nil como falso.</translation>
    </message>
    <message>
        <source>Line 7 keeps the result of the create in a variable that nothing uses.</source>
        <translation>La línea 7 guarda el resultado del create en una variable que no se usa.</translation>
    </message>
    <message>
        <source>Change line 8 to: if created then return lock end</source>
        <translation>Cambia la línea 8 por: if created then return lock end</translation>
    </message>
    <message>
        <source>The server puts all creates in one order, so only one can succeed. The others do not poll: they sleep until a watch fires.</source>
        <translation>El servidor pone todos los create en un único orden, así que solo uno puede tener éxito. Los demás no sondean: duermen hasta que se dispara un watch.</translation>
    </message>
    <message>
        <source>Why lock at all</source>
        <translation>Por qué bloquear</translation>
    </message>
    <message>
        <source>A shop has a stock of 10 in a database. To sell one, a client reads the stock as it enters, and later writes it back one lower. Here the lock is switched off, so every acquire returns at once.</source>
        <translation>Una tienda tiene 10 unidades de existencias en una base de datos. Para vender una, un cliente lee las existencias al entrar y más tarde las escribe con una menos. Aquí el bloqueo está desactivado, así que cada acquire retorna de inmediato.</translation>
    </message>
    <message>
        <source>A reads 10 and writes 9.</source>
        <translation>A lee 10 y escribe 9.</translation>
    </message>
    <message>
        <source>B reads 9 and writes 8. While the clients happen to take turns, all is well.</source>
        <translation>B lee 9 y escribe 8. Mientras dé la casualidad de que los clientes se turnan, todo va bien.</translation>
    </message>
    <message>
        <source>Make the database lose a sale.</source>
        <translation>Haz que la base de datos pierda una venta.</translation>
    </message>
    <message>
        <source>When does a client read the stock, and when does it write?</source>
        <translation>¿Cuándo lee un cliente las existencias y cuándo las escribe?</translation>
    </message>
    <message>
        <source>What if two clients read the same number?</source>
        <translation>¿Y si dos clientes leen el mismo número?</translation>
    </message>
    <message>
        <source>Let A and B acquire, and only then let each sell one.</source>
        <translation>Haz que A y B adquieran, y solo entonces que cada uno venda uno.</translation>
    </message>
    <message>
        <source>There were {sales} sales, and yet the stock is {stock}. One write replaced another that it had never seen. That is a lost update.</source>
        <translation>Hubo {sales} ventas y, sin embargo, las existencias son {stock}. Una escritura reemplazó a otra que nunca había visto. Eso es una actualización perdida.</translation>
    </message>
    <message>
        <source>Make the clients use the lock, and press Check.</source>
        <translation>Haz que los clientes usen el bloqueo y pulsa Comprobar.</translation>
    </message>
    <message>
        <source>Why does acquire return at once?</source>
        <translation>¿Por qué acquire retorna de inmediato?</translation>
    </message>
    <message>
        <source>Line 6 leaves early, depending on a variable.</source>
        <translation>La línea 6 sale antes de tiempo, según una variable.</translation>
    </message>
    <message>
        <source>Change line 3 to: local useLock = true</source>
        <translation>Cambia la línea 3 por: local useLock = true</translation>
    </message>
    <message>
        <source>Now a client reads and writes while nobody else is inside, so every sale counts.</source>
        <translation>Ahora un cliente lee y escribe sin que haya nadie más dentro, así que todas las ventas cuentan.</translation>
    </message>
    <message>
        <source>The holder crashes</source>
        <translation>El titular se cae</translation>
    </message>
    <message>
        <source>A client that crashes never calls release. But each client has a session, which it keeps alive with heartbeats. If the server hears nothing for the session timeout, 5 s here, the session expires, and the server deletes its ephemeral nodes. Persistent nodes stay.</source>
        <translation>Un cliente que se cae nunca llama a release. Pero cada cliente tiene una sesión, que mantiene viva con latidos. Si el servidor no recibe nada durante el tiempo límite de la sesión, aquí 5 s, la sesión expira y el servidor elimina sus nodos efímeros. Los nodos persistentes permanecen.</translation>
    </message>
    <message>
        <source>A is inside and B waits. The node is marked as belonging to A&apos;s session.</source>
        <translation>A está dentro y B espera. El nodo está marcado como perteneciente a la sesión de A.</translation>
    </message>
    <message>
        <source>A crashes, and its session counts down. When it expires, the server deletes the node, the watch fires, and B gets in.</source>
        <translation>A se cae y empieza la cuenta regresiva de su sesión. Cuando expira, el servidor elimina el nodo, el watch se dispara y B entra.</translation>
    </message>
    <message>
        <source>Leave a client waiting for ever.</source>
        <translation>Deja a un cliente esperando para siempre.</translation>
    </message>
    <message>
        <source>Look at the node in the tree. Whose is it?</source>
        <translation>Mira el nodo en el árbol. ¿De quién es?</translation>
    </message>
    <message>
        <source>What removes a node if its creator cannot?</source>
        <translation>¿Qué elimina un nodo si su creador no puede hacerlo?</translation>
    </message>
    <message>
        <source>Let A and B acquire. Then crash A, and wait for the countdown.</source>
        <translation>Haz que A y B adquieran. Luego haz caer a A y espera a que termine la cuenta regresiva.</translation>
    </message>
    <message>
        <source>The node was persistent, so it outlived the session. Now only a person can delete it, and until then nobody gets the lock.</source>
        <translation>El nodo era persistente, así que sobrevivió a la sesión. Ahora solo una persona puede eliminarlo, y hasta entonces nadie obtiene el bloqueo.</translation>
    </message>
    <message>
        <source>Make the lock survive a crash.</source>
        <translation>Haz que el bloqueo resista una caída.</translation>
    </message>
    <message>
        <source>The node must not outlive its creator&apos;s session.</source>
        <translation>El nodo no debe sobrevivir a la sesión de su creador.</translation>
    </message>
    <message>
        <source>Look at the options of the create on line 7.</source>
        <translation>Mira las opciones del create de la línea 7.</translation>
    </message>
    <message>
        <source>Write ephemeral = true.</source>
        <translation>Escribe ephemeral = true.</translation>
    </message>
    <message>
        <source>An ephemeral node frees the lock after a crash, but only once the session timeout has passed. A short timeout frees it sooner, and also throws out healthy clients that pause.</source>
        <translation>Un nodo efímero libera el bloqueo tras una caída, pero solo cuando ha pasado el tiempo límite de la sesión. Un tiempo límite corto lo libera antes, pero también expulsa a los clientes sanos que hacen una pausa.</translation>
    </message>
    <message>
        <source>Standing in line</source>
        <translation>Hacer cola</translation>
    </message>
    <message>
        <source>A creates lock-0000000000 and lists the children with getChildren. Nothing is ahead of it, so it is inside.</source>
        <translation>A crea lock-0000000000 y lista los hijos con getChildren. No tiene nada delante, así que está dentro.</translation>
    </message>
    <message>
        <source>B and C get the next numbers. Each watches only the node just ahead of its own.</source>
        <translation>B y C reciben los números siguientes. Cada uno vigila solo el nodo que está justo delante del suyo.</translation>
    </message>
    <message>
        <source>Only B wakes. It lists the children again, finds itself first, and enters.</source>
        <translation>Solo despierta B. Vuelve a listar los hijos, ve que es el primero y entra.</translation>
    </message>
    <message>
        <source>A line has gone missing from this script. Get two clients inside at once.</source>
        <translation>A este script le falta una línea. Consigue que haya dos clientes dentro a la vez.</translation>
    </message>
    <message>
        <source>Watch the answer to getChildren, or look at the variable &quot;names&quot;.</source>
        <translation>Observa la respuesta a getChildren, o mira la variable &quot;names&quot;.</translation>
    </message>
    <message>
        <source>ZooKeeper does not promise any order of the children.</source>
        <translation>ZooKeeper no garantiza ningún orden de los hijos.</translation>
    </message>
    <message>
        <source>The list came in an order that the client did not expect, and it took itself for the first. getChildren promises no order.</source>
        <translation>La lista llegó en un orden que el cliente no esperaba, y se creyó el primero. getChildren no garantiza ningún orden.</translation>
    </message>
    <message>
        <source>Put the missing step back.</source>
        <translation>Vuelve a poner el paso que falta.</translation>
    </message>
    <message>
        <source>nameBefore relies on something about the list.</source>
        <translation>nameBefore da algo por supuesto sobre la lista.</translation>
    </message>
    <message>
        <source>Lua&apos;s table.sort puts a list in order.</source>
        <translation>table.sort, de Lua, ordena una lista.</translation>
    </message>
    <message>
        <source>After line 8, add: table.sort(names)</source>
        <translation>Después de la línea 8, añade: table.sort(names)</translation>
    </message>
    <message>
        <source>The numbers have a fixed width, so names with the same prefix sort in the order of arrival. First come, first served.</source>
        <translation>Los números tienen un ancho fijo, así que los nombres con el mismo prefijo quedan en orden de llegada. Se atiende primero a quien llega primero.</translation>
    </message>
    <message>
        <source>The herd</source>
        <translation>La manada</translation>
    </message>
    <message>
        <source>Every watch that fires wakes a client, which then sends more requests. Here is the single node again, with five clients. When one change wakes many clients although only one can go on, that is called the herd effect.</source>
        <translation>Cada watch que se dispara despierta a un cliente, que entonces envía más solicitudes. Aquí está otra vez el nodo único, con cinco clientes. Cuando un cambio despierta a muchos clientes aunque solo uno pueda continuar, se habla de efecto manada.</translation>
    </message>
    <message>
        <source>A is inside. The other four all watch the same node.</source>
        <translation>A está dentro. Los otros cuatro vigilan el mismo nodo.</translation>
    </message>
    <message>
        <source>One delete fires four watches. All four wake and try again. One wins, and three go back to sleep.</source>
        <translation>Un solo delete dispara cuatro watches. Los cuatro despiertan y vuelven a intentarlo. Uno gana y tres vuelven a dormir.</translation>
    </message>
    <message>
        <source>This queue is fair, but it has a herd too. Wake four clients with one release.</source>
        <translation>Esta cola es justa, pero también sufre el efecto manada. Despierta a cuatro clientes con una sola liberación.</translation>
    </message>
    <message>
        <source>Follow the dashed lines. What do the waiters watch?</source>
        <translation>Sigue las líneas discontinuas. ¿Qué vigilan los clientes en espera?</translation>
    </message>
    <message>
        <source>A herd needs many waiters at the same moment.</source>
        <translation>Una manada necesita muchos clientes en espera al mismo tiempo.</translation>
    </message>
    <message>
        <source>Let all five acquire, and then let A release.</source>
        <translation>Haz que los cinco adquieran, y luego que A libere.</translation>
    </message>
    <message>
        <source>One release woke {herd} clients, and only one of them could enter. With n waiters, getting everyone through takes about n²/2 wake-ups.</source>
        <translation>Una liberación despertó a {herd} clientes, y solo uno de ellos pudo entrar. Con n clientes en espera, hacen falta unos n²/2 despertares para que pasen todos.</translation>
    </message>
    <message>
        <source>Make each release wake one client only.</source>
        <translation>Haz que cada liberación despierte a un solo cliente.</translation>
    </message>
    <message>
        <source>Whose departure matters to a waiter?</source>
        <translation>¿La salida de quién le importa a un cliente en espera?</translation>
    </message>
    <message>
        <source>Take the watch off the children, and put it on the node in &quot;ahead&quot;. zk.getData can set one, and returns nil if the node has gone.</source>
        <translation>Quita el watch de los hijos y ponlo en el nodo de &quot;ahead&quot;. zk.getData puede poner uno, y devuelve nil si el nodo ya no existe.</translation>
    </message>
    <message>
        <source>Remove {watch = true} from line 8, and change line 13 to: if zk.getData(ahead, {watch = true}) then zk.wait() end</source>
        <translation>Quita {watch = true} de la línea 8 y cambia la línea 13 por: if zk.getData(ahead, {watch = true}) then zk.wait() end</translation>
    </message>
    <message>
        <source>Now a release wakes one client, however long the queue is. Simulate can measure the difference on a real server.</source>
        <translation>Ahora una liberación despierta a un solo cliente, por larga que sea la cola. En Simular puedes medir la diferencia en un servidor real.</translation>
    </message>
    <message>
        <source>The missed wake-up</source>
        <translation>El despertar perdido</translation>
    </message>
    <message>
        <source>B lists the children, sees A&apos;s node, and then watches it.</source>
        <translation>B lista los hijos, ve el nodo de A y luego lo vigila.</translation>
    </message>
    <message>
        <source>The delete comes after the watch, so B hears of it.</source>
        <translation>El delete llega después del watch, así que B se entera.</translation>
    </message>
    <message>
        <source>Leave B asleep although the lock is free. Here you move each message yourself, with Send and Receive.</source>
        <translation>Deja a B dormido aunque el bloqueo esté libre. Aquí mueves tú cada mensaje, con Enviar y Recibir.</translation>
    </message>
    <message>
        <source>What does line 13 return if the node has gone, and who looks at that?</source>
        <translation>¿Qué devuelve la línea 13 si el nodo ya no existe, y quién lo mira?</translation>
    </message>
    <message>
        <source>The release must fall between B&apos;s getChildren and its getData.</source>
        <translation>La liberación debe ocurrir entre el getChildren de B y su getData.</translation>
    </message>
    <message>
        <source>Get A inside. Move B until getData is on its way. Let A release and send its delete. Only then send B&apos;s getData.</source>
        <translation>Haz que A entre. Avanza con B hasta que getData esté en camino. Haz que A libere y envía su delete. Solo entonces envía el getData de B.</translation>
    </message>
    <message>
        <source>The node had gone, so no watch was set, and the client went to sleep all the same. No event will ever come.</source>
        <translation>El nodo ya no existía, así que no se puso ningún watch, y aun así el cliente se durmió. Nunca llegará ningún evento.</translation>
    </message>
    <message>
        <source>Make a client sleep only if its watch has been set.</source>
        <translation>Haz que un cliente duerma solo si se ha puesto su watch.</translation>
    </message>
    <message>
        <source>What should a client do if the node ahead has gone already?</source>
        <translation>¿Qué debe hacer un cliente si el nodo de delante ya no existe?</translation>
    </message>
    <message>
        <source>zk.getData returns nil for a missing node. The loop can then just go round again.</source>
        <translation>zk.getData devuelve nil si el nodo no existe. Entonces basta con que el bucle dé otra vuelta.</translation>
    </message>
    <message>
        <source>Replace lines 13 and 14 with: if zk.getData(ahead, {watch = true}) then zk.wait() end</source>
        <translation>Reemplaza las líneas 13 y 14 por: if zk.getData(ahead, {watch = true}) then zk.wait() end</translation>
    </message>
    <message>
        <source>Reading the node and setting the watch are one request, so nothing can fall between them. Its answer must decide whether to sleep.</source>
        <translation>Leer el nodo y poner el watch son una sola solicitud, así que nada puede ocurrir en medio. Su respuesta debe decidir si hay que dormir.</translation>
    </message>
    <message>
        <source>The waiter crashes</source>
        <translation>El cliente en espera se cae</translation>
    </message>
    <message>
        <source>When the node ahead goes, it is tempting to enter at once and save a request. This script does so. Taking the lock without listing again is a mistake that is found in published tutorials.</source>
        <translation>Cuando desaparece el nodo de delante, es tentador entrar de inmediato y ahorrarse una solicitud. Este script lo hace. Tomar el bloqueo sin volver a listar es un error que aparece en tutoriales publicados.</translation>
    </message>
    <message>
        <source>A is inside. B watches A&apos;s node, and C watches B&apos;s.</source>
        <translation>A está dentro. B vigila el nodo de A, y C, el de B.</translation>
    </message>
    <message>
        <source>B wakes and enters without another request. This time it was right.</source>
        <translation>B despierta y entra sin otra solicitud. Esta vez acertó.</translation>
    </message>
    <message>
        <source>Get two clients inside at once.</source>
        <translation>Consigue que haya dos clientes dentro a la vez.</translation>
    </message>
    <message>
        <source>Does the node ahead always belong to the holder?</source>
        <translation>¿El nodo de delante es siempre del titular?</translation>
    </message>
    <message>
        <source>A waiter&apos;s node can go too.</source>
        <translation>El nodo de un cliente en espera también puede desaparecer.</translation>
    </message>
    <message>
        <source>Let A, B and C acquire. Then crash B, and wait for the countdown.</source>
        <translation>Haz que A, B y C adquieran. Luego haz caer a B y espera a que termine la cuenta regresiva.</translation>
    </message>
    <message>
        <source>The node ahead went, but it was a waiter&apos;s. An event says that something has changed, and not that it is your turn.</source>
        <translation>El nodo de delante desapareció, pero era de un cliente en espera. Un evento dice que algo ha cambiado, no que sea tu turno.</translation>
    </message>
    <message>
        <source>Make a client that wakes look again.</source>
        <translation>Haz que un cliente vuelva a mirar al despertar.</translation>
    </message>
    <message>
        <source>Which line lets a client in without proof?</source>
        <translation>¿Qué línea deja entrar a un cliente sin pruebas?</translation>
    </message>
    <message>
        <source>The loop already knows how to list the children again.</source>
        <translation>El bucle ya sabe volver a listar los hijos.</translation>
    </message>
    <message>
        <source>Delete line 14, the second &quot;return me&quot;.</source>
        <translation>Elimina la línea 14, el segundo &quot;return me&quot;.</translation>
    </message>
    <message>
        <source>A watch is only a reason to look again. Only a fresh listing proves that nobody is ahead.</source>
        <translation>Un watch es solo un motivo para volver a mirar. Solo un listado nuevo demuestra que no hay nadie delante.</translation>
    </message>
    <message>
        <source>Readers and writers</source>
        <translation>Lectores y escritores</translation>
    </message>
    <message>
        <source>Clients that only read can be inside together, but a writer must be alone. Both kinds stand in one queue, with R or W in their names. A reader waits for earlier writers, and a writer for everything earlier. Curator&apos;s InterProcessReadWriteLock works like this.</source>
        <translation>Los clientes que solo leen pueden estar dentro juntos, pero un escritor debe estar solo. Ambos tipos esperan en la misma cola, con R o W en el nombre. Un lector espera a los escritores anteriores, y un escritor, a todos los anteriores. Así funciona InterProcessReadWriteLock, de Curator.</translation>
    </message>
    <message>
        <source>No writer is ahead of either reader, so both are inside.</source>
        <translation>Ninguno de los dos lectores tiene un escritor delante, así que ambos están dentro.</translation>
    </message>
    <message>
        <source>C wants to write. It waits for the readers, and watches the last of them.</source>
        <translation>C quiere escribir. Espera a los lectores y vigila al último de ellos.</translation>
    </message>
    <message>
        <source>When both readers have left, C is inside alone.</source>
        <translation>Cuando ambos lectores han salido, C está dentro a solas.</translation>
    </message>
    <message>
        <source>Get a writer inside together with someone else.</source>
        <translation>Consigue que un escritor esté dentro junto con alguien más.</translation>
    </message>
    <message>
        <source>Line 15 decides which earlier nodes block a client.</source>
        <translation>La línea 15 decide qué nodos anteriores bloquean a un cliente.</translation>
    </message>
    <message>
        <source>Is the rule the same for a reader and for a writer?</source>
        <translation>¿La regla es la misma para un lector que para un escritor?</translation>
    </message>
    <message>
        <source>Let A acquire to read, and then B to write.</source>
        <translation>Haz que A adquiera para leer, y luego B para escribir.</translation>
    </message>
    <message>
        <source>The writer looked only for earlier writers, so it walked in on a reader.</source>
        <translation>El escritor solo buscó escritores anteriores, así que entró cuando había un lector dentro.</translation>
    </message>
    <message>
        <source>Make a writer wait for every earlier node, and keep the readers sharing.</source>
        <translation>Haz que un escritor espere a todos los nodos anteriores, y que los lectores sigan compartiendo.</translation>
    </message>
    <message>
        <source>The variable &quot;mode&quot; is &quot;read&quot; or &quot;write&quot;.</source>
        <translation>La variable &quot;mode&quot; es &quot;read&quot; o &quot;write&quot;.</translation>
    </message>
    <message>
        <source>An earlier node blocks if we write, or if it writes.</source>
        <translation>Un nodo anterior bloquea si escribimos nosotros o si escribe él.</translation>
    </message>
    <message>
        <source>Change line 15 to: if mode == &quot;write&quot; or name:find(&quot;%-W%-&quot;) then</source>
        <translation>Cambia la línea 15 por: if mode == &quot;write&quot; or name:find(&quot;%-W%-&quot;) then</translation>
    </message>
    <message>
        <source>Readers share, and a reader that comes after a waiting writer waits too. So a stream of readers cannot keep a writer out.</source>
        <translation>Los lectores comparten, y un lector que llega después de un escritor en espera también espera. Así, un flujo de lectores no puede dejar fuera a un escritor.</translation>
    </message>
    <message>
        <source>Sorting</source>
        <translation>Ordenar</translation>
    </message>
    <message>
        <source>These names begin with the client&apos;s host, which helps a person who looks at the tree. The sequence number comes at the end. This script sorts the names as they are.</source>
        <translation>Estos nombres empiezan por el host del cliente, lo que ayuda a quien mira el árbol. El número de secuencia va al final. Este script ordena los nombres tal cual.</translation>
    </message>
    <message>
        <source>host-A came first and sorts first, so B waits.</source>
        <translation>host-A llegó primero y queda primero al ordenar, así que B espera.</translation>
    </message>
    <message>
        <source>B enters. A test in which the clients come in this order passes every time.</source>
        <translation>B entra. Una prueba en la que los clientes llegan en este orden pasa siempre.</translation>
    </message>
    <message>
        <source>Get two writers inside at once.</source>
        <translation>Consigue que haya dos escritores dentro a la vez.</translation>
    </message>
    <message>
        <source>Which part of a name decides its place in the sorted list?</source>
        <translation>¿Qué parte de un nombre decide su lugar en la lista ordenada?</translation>
    </message>
    <message>
        <source>Does the client that came first always sort first?</source>
        <translation>¿El cliente que llegó primero queda siempre primero al ordenar?</translation>
    </message>
    <message>
        <source>Let B acquire to write, and then A.</source>
        <translation>Haz que B adquiera para escribir, y luego A.</translation>
    </message>
    <message>
        <source>The later client sorted first because of its host&apos;s name, and so both believed that they were first.</source>
        <translation>El cliente que llegó después quedó primero por el nombre de su host, y por eso ambos se creyeron los primeros.</translation>
    </message>
    <message>
        <source>Sort the queue in the order of arrival.</source>
        <translation>Ordena la cola por orden de llegada.</translation>
    </message>
    <message>
        <source>Only one part of a name says when its client came.</source>
        <translation>Solo una parte del nombre dice cuándo llegó su cliente.</translation>
    </message>
    <message>
        <source>table.sort takes a function that compares two items. There is one at the end of the script.</source>
        <translation>table.sort acepta una función que compara dos elementos. Hay una al final del script.</translation>
    </message>
    <message>
        <source>Change line 11 to: table.sort(names, byNumber)</source>
        <translation>Cambia la línea 11 por: table.sort(names, byNumber)</translation>
    </message>
    <message>
        <source>Only the number says who came first. Curator&apos;s names begin with a random id, so it too must sort by the number alone.</source>
        <translation>Solo el número dice quién llegó primero. Los nombres de Curator empiezan por un id aleatorio, así que Curator también debe ordenar solo por el número.</translation>
    </message>
    <message>
        <source>Re-entering</source>
        <translation>Volver a entrar</translation>
    </message>
    <message>
        <source>A function that holds a lock may call another that takes the same lock. To the server, that is just one more request. Curator&apos;s InterProcessMutex allows it, and is called re-entrant. Its InterProcessSemaphoreMutex does not, and neither does this script.</source>
        <translation>Una función que tiene un bloqueo puede llamar a otra que toma el mismo bloqueo. Para el servidor, es solo una solicitud más. InterProcessMutex, de Curator, lo permite, y por eso se dice que es reentrante. Su InterProcessSemaphoreMutex no lo permite, y este script tampoco.</translation>
    </message>
    <message>
        <source>A is inside and B waits. Each client has its own variable &quot;depth&quot;, which counts its acquires.</source>
        <translation>A está dentro y B espera. Cada cliente tiene su propia variable &quot;depth&quot;, que cuenta sus llamadas a acquire.</translation>
    </message>
    <message>
        <source>A&apos;s depth is back at 0, so it deletes the node, and B enters.</source>
        <translation>La variable depth de A vuelve a 0, así que A elimina el nodo y B entra.</translation>
    </message>
    <message>
        <source>Make a client wait for ever, with no help from anyone else.</source>
        <translation>Haz que un cliente espere para siempre, sin ayuda de nadie más.</translation>
    </message>
    <message>
        <source>Does a create know who has made the node that is in its way?</source>
        <translation>¿Sabe un create quién ha creado el nodo que le estorba?</translation>
    </message>
    <message>
        <source>Who would have to release?</source>
        <translation>¿Quién tendría que liberar?</translation>
    </message>
    <message>
        <source>Let A acquire, and then acquire again.</source>
        <translation>Haz que A adquiera, y luego que adquiera otra vez.</translation>
    </message>
    <message>
        <source>The client waits for a node that only it can delete. Its session is healthy, so no timeout will ever end this.</source>
        <translation>El cliente espera a un nodo que solo él puede eliminar. Su sesión está sana, así que ningún tiempo límite pondrá fin a esto.</translation>
    </message>
    <message>
        <source>Let a holder acquire again.</source>
        <translation>Permite que un titular vuelva a adquirir.</translation>
    </message>
    <message>
        <source>The client can tell that it holds already, without asking the server.</source>
        <translation>El cliente puede saber que ya tiene el bloqueo sin preguntar al servidor.</translation>
    </message>
    <message>
        <source>After line 8, depth is more than 1 only in a second acquire.</source>
        <translation>Después de la línea 8, depth solo es mayor que 1 en un segundo acquire.</translation>
    </message>
    <message>
        <source>After line 8, add: if depth &gt; 1 then return lock end</source>
        <translation>Después de la línea 8, añade: if depth &gt; 1 then return lock end</translation>
    </message>
    <message>
        <source>A re-entrant lock counts in the client, and the server never hears of the second acquire. The node goes when every acquire has had its release.</source>
        <translation>Un bloqueo reentrante lleva la cuenta en el cliente, y el servidor nunca se entera del segundo acquire. El nodo desaparece cuando cada acquire ha tenido su release.</translation>
    </message>
    <message>
        <source>The lost reply</source>
        <translation>La respuesta perdida</translation>
    </message>
    <message>
        <source>When a connection breaks, a call returns nil and &quot;ConnectionLoss&quot;, and the session lives on. The client cannot know whether the server carried out its request. This queue simply tries each call again.</source>
        <translation>Cuando se corta una conexión, la llamada devuelve nil y &quot;ConnectionLoss&quot;, y la sesión sigue viva. El cliente no puede saber si el servidor ejecutó su solicitud. Esta cola simplemente reintenta cada llamada.</translation>
    </message>
    <message>
        <source>Each name begins with its client&apos;s unique id. Otherwise this is the queue that you know.</source>
        <translation>Cada nombre empieza por el id único de su cliente. Por lo demás, es la cola que ya conoces.</translation>
    </message>
    <message>
        <source>While no reply is lost, it works.</source>
        <translation>Mientras no se pierda ninguna respuesta, funciona.</translation>
    </message>
    <message>
        <source>Leave a client waiting for ever, although nobody is inside. Move each message yourself.</source>
        <translation>Deja a un cliente esperando para siempre, aunque no haya nadie dentro. Mueve tú cada mensaje.</translation>
    </message>
    <message>
        <source>Which call does harm if it is carried out twice?</source>
        <translation>¿Qué llamada causa daño si se ejecuta dos veces?</translation>
    </message>
    <message>
        <source>Break the connection after the server has acted, and before the reply arrives.</source>
        <translation>Corta la conexión después de que el servidor haya actuado y antes de que llegue la respuesta.</translation>
    </message>
    <message>
        <source>Let A acquire, and send its create. Then break its connection, and move its remaining messages.</source>
        <translation>Haz que A adquiera y envía su create. Luego corta su conexión y mueve el resto de sus mensajes.</translation>
    </message>
    <message>
        <source>The first create had succeeded, and the second made another node. The client waits behind its own orphan. Its session is alive, so the orphan stays, and all later clients are stuck too.</source>
        <translation>El primer create había tenido éxito, y el segundo creó otro nodo. El cliente espera detrás de su propio nodo huérfano. Su sesión está viva, así que el huérfano permanece, y todos los clientes posteriores también quedan atascados.</translation>
    </message>
    <message>
        <source>After a failed create, find out whether it has happened.</source>
        <translation>Tras un create fallido, averigua si llegó a ejecutarse.</translation>
    </message>
    <message>
        <source>The client does not know its node&apos;s number. What does it know of the name?</source>
        <translation>El cliente no conoce el número de su nodo. ¿Qué sabe del nombre?</translation>
    </message>
    <message>
        <source>The script has a function that nothing calls.</source>
        <translation>El script tiene una función a la que nadie llama.</translation>
    </message>
    <message>
        <source>After line 8, add: me = me or findMine(path)</source>
        <translation>Después de la línea 8, añade: me = me or findMine(path)</translation>
    </message>
    <message>
        <source>That is why Curator&apos;s names begin with _c_ and a random id: after a lost reply, the client can look for its own node.</source>
        <translation>Por eso los nombres de Curator empiezan por _c_ y un id aleatorio: tras una respuesta perdida, el cliente puede buscar su propio nodo.</translation>
    </message>
    <message>
        <source>The frozen holder</source>
        <translation>El titular congelado</translation>
    </message>
    <message>
        <source>A process can freeze for longer than its session lasts, and then carry on as if it still held. No lock can prevent that, so the database must. Each holder shows it a fencing token, and it refuses a token that is lower than the highest it has seen.</source>
        <translation>Un proceso puede congelarse más tiempo del que dura su sesión y luego continuar como si aún tuviera el bloqueo. Ningún bloqueo puede impedirlo, así que debe hacerlo la base de datos. Cada titular le muestra un token de fencing, y ella rechaza todo token inferior al más alto que haya visto.</translation>
    </message>
    <message>
        <source>A is inside, and has read a stock of 10. The second result of acquire is its token.</source>
        <translation>A está dentro y ha leído que las existencias son 10. El segundo resultado de acquire es su token.</translation>
    </message>
    <message>
        <source>Let a client that has lost the lock overwrite its successor&apos;s sale.</source>
        <translation>Haz que un cliente que ha perdido el bloqueo sobrescriba la venta de su sucesor.</translation>
    </message>
    <message>
        <source>Compare the tokens that the clients get.</source>
        <translation>Compara los tokens que reciben los clientes.</translation>
    </message>
    <message>
        <source>A frozen client does not hear that its session has expired.</source>
        <translation>Un cliente congelado no se entera de que su sesión ha expirado.</translation>
    </message>
    <message>
        <source>Let A and B acquire. Freeze A, and wait for the countdown. Let B sell one. Then resume A, and let it sell.</source>
        <translation>Haz que A y B adquieran. Congela a A y espera a que termine la cuenta regresiva. Haz que B venda uno. Luego reanuda A y haz que venda.</translation>
    </message>
    <message>
        <source>There were {sales} sales, and the stock is {stock}. Every holder had the same token, so the database could not tell the old holder from the new.</source>
        <translation>Hubo {sales} ventas y las existencias son {stock}. Todos los titulares tenían el mismo token, así que la base de datos no pudo distinguir al titular antiguo del nuevo.</translation>
    </message>
    <message>
        <source>Give each holder a higher token than the one before.</source>
        <translation>Da a cada titular un token más alto que el anterior.</translation>
    </message>
    <message>
        <source>czxid is the number of the transaction that created the node, and those numbers only rise.</source>
        <translation>czxid es el número de la transacción que creó el nodo, y esos números solo aumentan.</translation>
    </message>
    <message>
        <source>Change line 10 to: return lock, stat.czxid</source>
        <translation>Cambia la línea 10 por: return lock, stat.czxid</translation>
    </message>
    <message>
        <source>The frozen client still believes that it holds, but the database refuses its write. Fencing works only if the protected resource checks the token.</source>
        <translation>El cliente congelado aún cree que tiene el bloqueo, pero la base de datos rechaza su escritura. El fencing solo funciona si el recurso protegido comprueba el token.</translation>
    </message>
    <message>
        <source>Deadlock</source>
        <translation>Interbloqueo</translation>
    </message>
    <message>
        <source>Here each client needs two locks, accounts and orders, and keeps the first while it waits for the second. A asks for accounts first, and B for orders.</source>
        <translation>Aquí cada cliente necesita dos bloqueos, accounts y orders, y conserva el primero mientras espera el segundo. A pide primero accounts, y B, orders.</translation>
    </message>
    <message>
        <source>A gets both locks before B starts.</source>
        <translation>A obtiene ambos bloqueos antes de que B empiece.</translation>
    </message>
    <message>
        <source>B waits for orders, and gets both when A has left.</source>
        <translation>B espera el bloqueo orders y obtiene ambos cuando A ha salido.</translation>
    </message>
    <message>
        <source>Leave both clients waiting for ever. Move each message yourself.</source>
        <translation>Deja a ambos clientes esperando para siempre. Mueve tú cada mensaje.</translation>
    </message>
    <message>
        <source>What if each has one lock?</source>
        <translation>¿Y si cada uno tiene un bloqueo?</translation>
    </message>
    <message>
        <source>Stop A after its first create.</source>
        <translation>Detén a A tras su primer create.</translation>
    </message>
    <message>
        <source>Let A and B acquire. Send the first create of each. Then move all remaining messages.</source>
        <translation>Haz que A y B adquieran. Envía el primer create de cada uno. Luego mueve todos los mensajes restantes.</translation>
    </message>
    <message>
        <source>Each holds what the other waits for. ZooKeeper sees two healthy sessions and does nothing. The monitor shows such a cycle as a possible deadlock.</source>
        <translation>Cada uno tiene lo que el otro espera. ZooKeeper ve dos sesiones sanas y no hace nada. El monitor muestra un ciclo así como un posible interbloqueo.</translation>
    </message>
    <message>
        <source>Prevent the deadlock, and still take both locks.</source>
        <translation>Evita el interbloqueo sin dejar de tomar ambos bloqueos.</translation>
    </message>
    <message>
        <source>A cycle needs two clients that disagree about something.</source>
        <translation>Un ciclo necesita dos clientes que discrepen en algo.</translation>
    </message>
    <message>
        <source>Any fixed order will do, such as that of the alphabet.</source>
        <translation>Sirve cualquier orden fijo, como el alfabético.</translation>
    </message>
    <message>
        <source>After line 6, add: table.sort(needed)</source>
        <translation>Después de la línea 6, añade: table.sort(needed)</translation>
    </message>
    <message>
        <source>If everyone takes locks in one order, whoever has the first can always get the second. Curator&apos;s InterProcessMultiLock does not sort for you; Lockscope&apos;s MultiLock does.</source>
        <translation>Si todos toman los bloqueos en el mismo orden, quien tiene el primero siempre puede obtener el segundo. InterProcessMultiLock, de Curator, no ordena por ti; MultiLock, de Lockscope, sí.</translation>
    </message>
    <message>
        <source>Write your own</source>
        <translation>Escribe el tuyo</translation>
    </message>
    <message>
        <source>You now know every part of a read/write lock. Write one from an empty page. It must keep a writer alone, let readers share, serve clients in the order of arrival, and survive a crash. The Calls tab lists what a script can use.</source>
        <translation>Ya conoces todas las partes de un bloqueo de lectura/escritura. Escribe uno desde cero. Debe mantener a solas a un escritor, dejar que los lectores compartan, atender a los clientes por orden de llegada y resistir una caída. La pestaña Llamadas muestra lo que puede usar un script.</translation>
    </message>
    <message>
        <source>Start with the queue, and get it to load. Check then tells you what is wrong, one failure at a time.</source>
        <translation>Empieza por la cola y consigue que cargue. Después, Comprobar te dice qué está mal, fallo por fallo.</translation>
    </message>
    <message>
        <source>Put R or W in each name, before the number. Sort by the last ten characters.</source>
        <translation>Pon R o W en cada nombre, antes del número. Ordena por los diez últimos caracteres.</translation>
    </message>
    <message>
        <source>A reader is blocked by the last earlier writer, and a writer by the last earlier node. Watch that node, sleep if it exists, and list again.</source>
        <translation>A un lector lo bloquea el último escritor anterior, y a un escritor, el último nodo anterior. Vigila ese nodo, duerme si existe y vuelve a listar.</translation>
    </message>
    <message>
        <source>Lesson 8 has a whole lock of this kind.</source>
        <translation>La lección 8 tiene un bloqueo completo de este tipo.</translation>
    </message>
    <message>
        <source>That is the read/write lock of ZooKeeper&apos;s recipes, and in essence Curator&apos;s InterProcessReadWriteLock. Save your script, and run it on real threads in Simulate.</source>
        <translation>Ese es el bloqueo de lectura/escritura de las recetas de ZooKeeper y, en esencia, el InterProcessReadWriteLock de Curator. Guarda tu script y ejecútalo con hilos reales en Simular.</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Juego libre</translation>
    </message>
    <message>
        <source>Choose a recipe or write one, and make any move. Check searches every schedule for you.</source>
        <translation>Elige una receta o escribe una, y haz cualquier movimiento. Comprobar explora por ti todos los intercalados.</translation>
    </message>
    <message>
        <source>A calls zk.create. The name was free, so the call succeeds, acquire returns, and A is inside. The badge on the node shows who created it.</source>
        <translation>A llama a zk.create. El nombre estaba libre, así que la llamada tiene éxito, acquire retorna y A está dentro. La insignia del nodo muestra quién lo creó.</translation>
    </message>
    <message>
        <source>The second client&apos;s create failed, but it saw that the node exists and took it for its own. Only the result of the create says who has won.</source>
        <translation>El create del segundo cliente falló, pero este vio que el nodo existe y lo tomó por suyo. Solo el resultado del create dice quién ha ganado.</translation>
    </message>
    <message>
        <source>With one node, the quickest client wins and not the one that has waited longest. In a fair lock, each client creates a sequential node: the server appends a rising number to its name. The lowest number holds. InterProcessMutex, in the Java library Curator, is such a queue.</source>
        <translation>Con un solo nodo gana el cliente más rápido, no el que más ha esperado. En un bloqueo equitativo, cada cliente crea un nodo efímero secuencial: el servidor añade un número creciente a su nombre. El número más bajo tiene el bloqueo. InterProcessMutex, de la biblioteca Java Curator, es una cola así.</translation>
    </message>
    <message>
        <source>Listing the children and setting a watch are two requests, and anything can happen between them. A watch reports only what happens after it has been set, and getData sets none on a node that has gone. This script forgets that, but works in the order that you are about to see.</source>
        <translation>Listar los hijos y poner un watch son dos peticiones, y entre ellas puede pasar cualquier cosa. Un watch solo avisa de lo que ocurre después de ponerlo, y getData no pone ninguno en un nodo que ya no existe. Este script lo olvida, pero funciona en el orden que vas a ver.</translation>
    </message>
    <message>
        <source>A freezes, and its session expires. B enters with a higher token, and sells one.</source>
        <translation>A se congela y su sesión expira. B entra con un token más alto y vende uno.</translation>
    </message>
    <message>
        <source>A wakes and writes as if it still held. Its token is lower than B&apos;s, so the database refuses.</source>
        <translation>A despierta y escribe como si aún tuviera el bloqueo. Su token es menor que el de B, así que la base de datos lo rechaza.</translation>
    </message>
    <message>
        <source>Every new node starts at version 0. The Calls tab says what else a stat has.</source>
        <translation>Todo nodo nuevo empieza en la versión 0. La pestaña Llamadas dice qué más tiene un stat.</translation>
    </message>
    <message>
        <source>Define acquire(path, mode) and release(value), where mode is &quot;read&quot; or &quot;write&quot;. Set readers = true to try readers by hand. A writer must be alone, readers must share, the order must be fair, and a crash must not block.</source>
        <translation>Define acquire(path, mode) y release(value), donde mode es &quot;read&quot; o &quot;write&quot;. Pon readers = true para probar lectores a mano. Un escritor debe estar solo, los lectores deben compartir, el orden debe ser equitativo y una caída no debe bloquear a nadie.</translation>
    </message>
    <message>
        <source>One line of this script is wrong. Get two clients inside at once.</source>
        <translation>Una línea de este script está mal. Consigue que haya dos clientes dentro a la vez.</translation>
    </message>
</context>
<context>
    <name>Lockscope</name>
    <message>
        <source>This connection is read-only, so nothing was changed.</source>
        <translation>Esta conexión es de solo lectura, así que no se cambió nada.</translation>
    </message>
    <message>
        <source>the disk took only part of the line</source>
        <translation>el disco solo aceptó parte de la línea</translation>
    </message>
    <message>
        <source>The audit log %1 cannot be written: %2.</source>
        <translation>No se puede escribir en el registro de auditoría %1: %2.</translation>
    </message>
    <message>
        <source>SSH</source>
        <translation>SSH</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Puerto</translation>
    </message>
    <message>
        <source>TLS</source>
        <translation>TLS</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>Autenticación</translation>
    </message>
    <message>
        <source>Permission to read</source>
        <translation>Permiso de lectura</translation>
    </message>
    <message>
        <source>The server refuses permission to read %1.</source>
        <translation>El servidor deniega el permiso para leer %1.</translation>
    </message>
    <message>
        <source>The server refuses permission to read %1. The password is wrong, or this user has no access.</source>
        <translation>El servidor deniega el permiso para leer %1. La contraseña es incorrecta o este usuario no tiene acceso.</translation>
    </message>
    <message>
        <source>a profile needs a name.</source>
        <translation>un perfil necesita un nombre.</translation>
    </message>
    <message>
        <source>passwords are not stored. Set %1 instead.</source>
        <translation>las contraseñas no se guardan. Define %1 en su lugar.</translation>
    </message>
    <message>
        <source>give the user&apos;s name alone, without a password.</source>
        <translation>indica solo el nombre del usuario, sin contraseña.</translation>
    </message>
    <message>
        <source>expected #rrggbb or one of: %1.</source>
        <translation>se esperaba #rrggbb o uno de estos: %1.</translation>
    </message>
    <message>
        <source>another profile has this name.</source>
        <translation>otro perfil tiene este nombre.</translation>
    </message>
    <message>
        <source>There is no profile &quot;%1&quot; in %2.</source>
        <translation>No existe el perfil &quot;%1&quot; en %2.</translation>
    </message>
    <message>
        <source>%1 holds now.</source>
        <translation>%1 tiene ahora el bloqueo.</translation>
    </message>
    <message>
        <source>%1 hold now.</source>
        <translation>%1 tienen ahora el bloqueo.</translation>
    </message>
    <message>
        <source>Nobody is known to hold yet.</source>
        <translation>Aún no se conoce ningún titular.</translation>
    </message>
    <message>
        <source>Nobody leads yet.</source>
        <translation>Aún no hay líder.</translation>
    </message>
    <message>
        <source>The lock is free now.</source>
        <translation>El bloqueo ya está libre.</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>Se eliminó %1.</translation>
    </message>
    <message>
        <source>Asked %1 to release.</source>
        <translation>Se pidió a %1 que libere el bloqueo.</translation>
    </message>
    <message>
        <source>%1 had already gone. Nothing was deleted.</source>
        <translation>%1 ya había desaparecido. No se eliminó nada.</translation>
    </message>
    <message>
        <source>The lock has changed hands, and the new holder keeps its node. Nothing was deleted.</source>
        <translation>El bloqueo ha cambiado de manos y el nuevo titular conserva su nodo. No se eliminó nada.</translation>
    </message>
    <message>
        <source>The path has changed, so the lock may have changed hands. Nothing was deleted.</source>
        <translation>La ruta ha cambiado, así que el bloqueo puede haber cambiado de manos. No se eliminó nada.</translation>
    </message>
    <message>
        <source>%1 was waiting, but holds by now. Nothing was deleted.</source>
        <translation>%1 estaba esperando, pero ya tiene el bloqueo. No se eliminó nada.</translation>
    </message>
    <message>
        <source>The server refused permission. Nothing was deleted.</source>
        <translation>El servidor denegó el permiso. No se eliminó nada.</translation>
    </message>
    <message>
        <source>Other clients kept creating nodes beside this one, so the guard that spares a successor never held. Nothing was deleted. Try again.</source>
        <translation>Otros clientes no dejaron de crear nodos junto a este, así que nunca se cumplió la salvaguarda que protege al sucesor. No se eliminó nada. Vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>The server refused: %1. Nothing was deleted.</source>
        <translation>El servidor lo rechazó: %1. No se eliminó nada.</translation>
    </message>
    <message>
        <source>The connection kept failing, so the outcome is not known. Look at the lock again.</source>
        <translation>La conexión falló una y otra vez, así que se desconoce el resultado. Vuelve a mirar el bloqueo.</translation>
    </message>
    <message>
        <source>This is not a lock node. Nothing was deleted.</source>
        <translation>Este no es un nodo de bloqueo. No se eliminó nada.</translation>
    </message>
    <message numerus="yes">
        <source>Removed %1 of %n node(s).</source>
        <translation>
            <numerusform>Eliminados: %1 de %n nodo.</numerusform>
            <numerusform>Eliminados: %1 de %n nodos.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 had gone already.</source>
        <translation>Ya no existían: %1.</translation>
    </message>
    <message>
        <source>%1 may still be there.</source>
        <translation>Pueden seguir ahí: %1.</translation>
    </message>
    <message>
        <source>Not tried, because the connection had failed.</source>
        <translation>No se intentó porque la conexión había fallado.</translation>
    </message>
    <message>
        <source>it is larger than 1 MiB.</source>
        <translation>ocupa más de 1 MiB.</translation>
    </message>
    <message>
        <source>SASL is either digest or kerberos.</source>
        <translation>SASL debe ser digest o kerberos.</translation>
    </message>
    <message>
        <source>SASL digest needs a user, and takes no keytab.</source>
        <translation>SASL digest necesita un usuario y no admite keytab.</translation>
    </message>
    <message>
        <source>Use TLS</source>
        <translation>Usar TLS</translation>
    </message>
    <message>
        <source>TLS, trusting the system&apos;s authorities</source>
        <translation>TLS, confiando en las autoridades del sistema</translation>
    </message>
    <message>
        <source>Authorities</source>
        <translation>Autoridades</translation>
    </message>
    <message>
        <source>Trust only these: PEM, PKCS#12 or JKS</source>
        <translation>Confiar solo en estas: PEM, PKCS#12 o JKS</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Certificado</translation>
    </message>
    <message>
        <source>The client&apos;s identity: PEM, PKCS#12 or JKS</source>
        <translation>La identidad del cliente: PEM, PKCS#12 o JKS</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>Its key, if that is in another file</source>
        <translation>Su clave, si está en otro archivo</translation>
    </message>
    <message>
        <source>Do not check the host&apos;s name</source>
        <translation>No comprobar el nombre del host</translation>
    </message>
    <message>
        <source>Accept a trusted certificate that is for another host</source>
        <translation>Aceptar un certificado de confianza emitido para otro host</translation>
    </message>
    <message>
        <source>SASL</source>
        <translation>SASL</translation>
    </message>
    <message>
        <source>digest or kerberos</source>
        <translation>digest o kerberos</translation>
    </message>
    <message>
        <source>Keytab</source>
        <translation>Keytab</translation>
    </message>
    <message>
        <source>For Kerberos; else the ticket cache is used</source>
        <translation>Para Kerberos; si no, se usa la caché de tickets</translation>
    </message>
    <message>
        <source>JAAS file</source>
        <translation>Archivo JAAS</translation>
    </message>
    <message>
        <source>Take the SASL login from its Client section</source>
        <translation>Tomar las credenciales SASL de su sección Client</translation>
    </message>
    <message>
        <source>Client properties</source>
        <translation>Propiedades del cliente</translation>
    </message>
    <message>
        <source>Take servers and TLS from ZooKeeper&apos;s or Kafka&apos;s properties</source>
        <translation>Tomar los servidores y TLS de las propiedades de ZooKeeper o Kafka</translation>
    </message>
    <message>
        <source>SSH host</source>
        <translation>Host SSH</translation>
    </message>
    <message>
        <source>Reach every server through [USER@]HOST</source>
        <translation>Acceder a todos los servidores a través de [USER@]HOST</translation>
    </message>
    <message>
        <source>SSH configuration</source>
        <translation>Configuración de SSH</translation>
    </message>
    <message>
        <source>Instead of ~/.ssh/config</source>
        <translation>En lugar de ~/.ssh/config</translation>
    </message>
    <message>
        <source>--%1 needs a value, but it is empty.</source>
        <translation>--%1 necesita un valor, pero está vacío.</translation>
    </message>
    <message>
        <source>TLS, name not checked</source>
        <translation>TLS, nombre sin comprobar</translation>
    </message>
    <message>
        <source>%1 holds afterwards.</source>
        <translation>Después, %1 tendrá el bloqueo.</translation>
    </message>
    <message>
        <source>%1 hold afterwards.</source>
        <translation>Después, %1 tendrán el bloqueo.</translation>
    </message>
    <message>
        <source>Who holds next is not known.</source>
        <translation>No se sabe quién será el siguiente titular.</translation>
    </message>
    <message>
        <source>Nobody stands by, so there will be no leader.</source>
        <translation>No hay nadie en reserva, así que no habrá líder.</translation>
    </message>
    <message>
        <source>Nobody waits, so the lock becomes free.</source>
        <translation>Nadie espera, así que el bloqueo queda libre.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
    <message numerus="yes">
        <source>Still connected, so possibly running: %n session(s).</source>
        <translation>
            <numerusform>Aún conectada, y quizá en ejecución: %n sesión.</numerusform>
            <numerusform>Aún conectadas, y quizá en ejecución: %n sesiones.</numerusform>
        </translation>
    </message>
    <message>
        <source>These nodes belong to %1 sessions. Check that the process of each has stopped.</source>
        <translation>Estos nodos pertenecen a %1 sesiones. Comprueba que el proceso de cada una se haya detenido.</translation>
    </message>
    <message>
        <source>Remove %1 and %2 from %3?</source>
        <translation>¿Eliminar %1 y %2 de %3?</translation>
    </message>
    <message numerus="yes">
        <source>%n holder(s)</source>
        <translation>
            <numerusform>%n titular</numerusform>
            <numerusform>%n titulares</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n waiter(s)</source>
        <translation>
            <numerusform>%n cliente en espera</numerusform>
            <numerusform>%n clientes en espera</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lock(s)</source>
        <translation>
            <numerusform>%n bloqueo</numerusform>
            <numerusform>%n bloqueos</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no dialect &quot;%1&quot;. Choose from: %2.</source>
        <translation>No existe el dialecto &quot;%1&quot;. Elige entre: %2.</translation>
    </message>
    <message>
        <source>expected field numbers joined by dots, such as &quot;1.3&quot;.</source>
        <translation>se esperaban números de campo unidos por puntos, como &quot;1.3&quot;.</translation>
    </message>
    <message>
        <source>a dialect needs an id of letters, digits and dashes.</source>
        <translation>un dialecto necesita un id formado por letras, dígitos y guiones.</translation>
    </message>
    <message>
        <source>say how the nodes are named, such as &quot;lock-{sequence}&quot;.</source>
        <translation>indica cómo se llaman los nodos, por ejemplo &quot;lock-{sequence}&quot;.</translation>
    </message>
    <message>
        <source>the names of a queue need {sequence}. If one node is the whole lock, set &quot;layout&quot; to &quot;node&quot;.</source>
        <translation>los nombres de una cola necesitan {sequence}. Si un solo nodo es todo el bloqueo, pon &quot;layout&quot; en &quot;node&quot;.</translation>
    </message>
    <message>
        <source>a semaphore needs &quot;gate&quot; and &quot;gateNames&quot;.</source>
        <translation>un semáforo necesita &quot;gate&quot; y &quot;gateNames&quot;.</translation>
    </message>
    <message>
        <source>&quot;gate&quot; and &quot;leases&quot; must be the ends of valid paths.</source>
        <translation>&quot;gate&quot; y &quot;leases&quot; deben ser finales de rutas válidas.</translation>
    </message>
    <message numerus="yes">
        <source>%n client(s) wait(s) behind it.</source>
        <translation>
            <numerusform>%n cliente espera detrás.</numerusform>
            <numerusform>%n clientes esperan detrás.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody waits.</source>
        <translation>Nadie espera.</translation>
    </message>
    <message>
        <source>Its waiters are not visible.</source>
        <translation>Sus clientes en espera no son visibles.</translation>
    </message>
    <message>
        <source>a semaphore</source>
        <translation>un semáforo</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>al menos %1</translation>
    </message>
    <message>
        <source>%1 has held this lock for %2.</source>
        <translation>%1 lleva %2 con este bloqueo.</translation>
    </message>
    <message>
        <source>An unknown owner</source>
        <translation>Un propietario desconocido</translation>
    </message>
    <message>
        <source>Its data is not a time, so it stays locked for good.</source>
        <translation>Sus datos no son una hora, así que queda bloqueado para siempre.</translation>
    </message>
    <message>
        <source>It stays locked until %1.</source>
        <translation>Seguirá bloqueado hasta %1.</translation>
    </message>
    <message>
        <source>%1 joined the queue %2 ago.</source>
        <translation>%1 entró en la cola hace %2.</translation>
    </message>
    <message>
        <source>Who holds is not known.</source>
        <translation>No se sabe quién es el titular.</translation>
    </message>
    <message>
        <source>It has held the lock for %1.</source>
        <translation>Lleva %1 con el bloqueo.</translation>
    </message>
    <message>
        <source>%1 has held the lock for %2.</source>
        <translation>%1 lleva %2 con el bloqueo.</translation>
    </message>
    <message>
        <source>The nodes do not show when its turn began.</source>
        <translation>Los nodos no muestran cuándo empezó su turno.</translation>
    </message>
    <message>
        <source>The child &quot;%1&quot; is no lease, but uses up a permit.</source>
        <translation>El hijo &quot;%1&quot; no es un permiso, pero consume un cupo.</translation>
    </message>
    <message>
        <source>The child &quot;%1&quot; is no lock node, but Curator sorts it first and waits for it.</source>
        <translation>El hijo &quot;%1&quot; no es un nodo de bloqueo, pero Curator lo ordena primero y lo espera.</translation>
    </message>
    <message>
        <source>The child &quot;%1&quot; is no lock node, and makes this library&apos;s lock calls fail.</source>
        <translation>El hijo &quot;%1&quot; no es un nodo de bloqueo y hace fallar las llamadas de bloqueo de esta biblioteca.</translation>
    </message>
    <message>
        <source>Libraries that ignore each other&apos;s nodes share this path (%1), so several clients may hold at once.</source>
        <translation>Esta ruta la comparten bibliotecas que ignoran los nodos de las demás (%1), así que varios clientes pueden tener el bloqueo a la vez.</translation>
    </message>
    <message>
        <source>The sequence counter has run out at %1. Numbers now repeat, and other libraries admit several holders.</source>
        <translation>El contador de secuencia se ha agotado en %1. Ahora los números se repiten, y otras bibliotecas admiten varios titulares.</translation>
    </message>
    <message>
        <source>Possible deadlock: %1.</source>
        <translation>Posible interbloqueo: %1.</translation>
    </message>
    <message>
        <source>%1 holds through the session %2, which has no connection to any server. %3</source>
        <translation>%1 tiene el bloqueo mediante la sesión %2, que no está conectada a ningún servidor. %3</translation>
    </message>
    <message>
        <source>There is no leader: %1 is first in line, but has not announced that it leads.</source>
        <translation>No hay líder: %1 es el primero de la cola, pero no ha anunciado que lidera.</translation>
    </message>
    <message>
        <source>There is no leader: nobody holds this election.</source>
        <translation>No hay líder: esta elección no tiene titular.</translation>
    </message>
    <message>
        <source>%1 is persistent: it stays when its owner dies. %2</source>
        <translation>%1 es persistente: permanece cuando su propietario muere. %2</translation>
    </message>
    <message>
        <source>Session %1 holds, and has waited behind itself for %2, at %3. That is harmless if different threads share the session.</source>
        <translation>La sesión %1 tiene el bloqueo y lleva %2 esperando detrás de sí misma, en %3. Es inofensivo si varios hilos comparten la sesión.</translation>
    </message>
    <message>
        <source>The server refuses permission to read this path, so whether a lock is stuck here is not known.</source>
        <translation>El servidor deniega el permiso para leer esta ruta, así que no se sabe si aquí hay un bloqueo atascado.</translation>
    </message>
    <message>
        <source>The server refuses permission to read %1, so its owner is not known.</source>
        <translation>El servidor deniega el permiso para leer %1, así que se desconoce su propietario.</translation>
    </message>
    <message>
        <source>The server refuses permission to read %1, so its owner, session and age are not known.</source>
        <translation>El servidor deniega el permiso para leer %1, así que se desconocen su propietario, su sesión y su antigüedad.</translation>
    </message>
    <message>
        <source>This path is past the monitor&apos;s limits and is not read.</source>
        <translation>Esta ruta supera los límites del monitor y no se lee.</translation>
    </message>
    <message>
        <source>%1 leads through the session %2, but is registered with another. It has probably restarted.</source>
        <translation>%1 lidera mediante la sesión %2, pero está registrado con otra. Probablemente se ha reiniciado.</translation>
    </message>
    <message>
        <source>%1 is in this election twice.</source>
        <translation>%1 está dos veces en esta elección.</translation>
    </message>
    <message numerus="yes">
        <source>%n path(s) below this one look(s) like the empty parents of locks that nobody uses now.</source>
        <translation>
            <numerusform>%n ruta bajo esta parece el padre vacío de un bloqueo que ya nadie usa.</numerusform>
            <numerusform>%n rutas bajo esta parecen los padres vacíos de bloqueos que ya nadie usa.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find out which client holds. If this is a known kind of lock, set the path&apos;s dialect.</source>
        <translation>Averigua qué cliente es el titular. Si es un tipo de bloqueo conocido, define el dialecto de la ruta.</translation>
    </message>
    <message>
        <source>Look at the holder&apos;s process. Stop it, or ask it to release, before you force it.</source>
        <translation>Revisa el proceso del titular. Detenlo, o pídele que libere el bloqueo, antes de forzarlo.</translation>
    </message>
    <message>
        <source>Look at the holder&apos;s process, and stop it before you force the lock.</source>
        <translation>Revisa el proceso del titular y detenlo antes de forzar el bloqueo.</translation>
    </message>
    <message>
        <source>If the queue moves, the lock is overloaded rather than stuck.</source>
        <translation>Si la cola avanza, el bloqueo está sobrecargado, no atascado.</translation>
    </message>
    <message>
        <source>Mixed dialects</source>
        <translation>Dialectos mezclados</translation>
    </message>
    <message>
        <source>Counter exhausted</source>
        <translation>Contador agotado</translation>
    </message>
    <message>
        <source>Possible deadlock</source>
        <translation>Posible interbloqueo</translation>
    </message>
    <message>
        <source>Stray child</source>
        <translation>Hijo ajeno</translation>
    </message>
    <message>
        <source>Holder offline</source>
        <translation>Titular sin conexión</translation>
    </message>
    <message>
        <source>No leader</source>
        <translation>Sin líder</translation>
    </message>
    <message>
        <source>Long hold</source>
        <translation>Retención larga</translation>
    </message>
    <message>
        <source>Long wait</source>
        <translation>Espera larga</translation>
    </message>
    <message>
        <source>No session</source>
        <translation>Sin sesión</translation>
    </message>
    <message>
        <source>Waits for itself</source>
        <translation>Se espera a sí mismo</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Ilegible</translation>
    </message>
    <message>
        <source>Oversized</source>
        <translation>Demasiado grande</translation>
    </message>
    <message>
        <source>Reader may wait</source>
        <translation>El lector quizá espere</translation>
    </message>
    <message>
        <source>Writer may hold</source>
        <translation>Escritor quizá titular</translation>
    </message>
    <message>
        <source>Older session</source>
        <translation>Sesión anterior</translation>
    </message>
    <message>
        <source>Queued twice</source>
        <translation>Dos veces en cola</translation>
    </message>
    <message>
        <source>Empty paths</source>
        <translation>Rutas vacías</translation>
    </message>
    <message>
        <source>%1 That this is a lock is a guess.</source>
        <translation>%1 Que esto sea un bloqueo es una suposición.</translation>
    </message>
    <message>
        <source>Move all clients of this path to one recipe.</source>
        <translation>Pasa todos los clientes de esta ruta a una misma receta.</translation>
    </message>
    <message>
        <source>Stop the clients and delete the empty path, which resets the counter.</source>
        <translation>Detén los clientes y elimina la ruta vacía; así se reinicia el contador.</translation>
    </message>
    <message>
        <source>If nothing moves, release one holder in the cycle. Then make the clients take locks in one order.</source>
        <translation>Si nada avanza, libera a un titular del ciclo. Luego haz que los clientes tomen los bloqueos en el mismo orden.</translation>
    </message>
    <message>
        <source>Find out what made the child, and move it away with ZooKeeper&apos;s own tools.</source>
        <translation>Averigua qué creó el hijo y muévelo a otro lugar con las herramientas del propio ZooKeeper.</translation>
    </message>
    <message>
        <source>The node goes by itself when its session expires. Force it only if you cannot wait for that.</source>
        <translation>El nodo desaparece solo cuando expira su sesión. Fuérzalo únicamente si no puedes esperar.</translation>
    </message>
    <message>
        <source>Check that the system&apos;s members are running, and read their logs. If it is retired, ignore the path.</source>
        <translation>Comprueba que los miembros del sistema estén en ejecución y lee sus registros. Si ya no se usa, ignora la ruta.</translation>
    </message>
    <message>
        <source>Check that its owner has finished, then remove the node.</source>
        <translation>Comprueba que su propietario haya terminado y luego elimina el nodo.</translation>
    </message>
    <message>
        <source>If nothing moves, look for a second acquire of a lock that is not re-entrant.</source>
        <translation>Si nada avanza, busca una segunda adquisición de un bloqueo que no sea reentrante.</translation>
    </message>
    <message>
        <source>Connect as a user who may read it, or ignore the path.</source>
        <translation>Conéctate con un usuario que pueda leerla, o ignora la ruta.</translation>
    </message>
    <message>
        <source>Connect as one of those who may read it: %1.</source>
        <translation>Conéctate como uno de los que tienen permiso de lectura: %1.</translation>
    </message>
    <message>
        <source>Watch narrower roots, or find out why the path has grown.</source>
        <translation>Vigila raíces más acotadas, o averigua por qué ha crecido la ruta.</translation>
    </message>
    <message>
        <source>Check which version and which class the clients use.</source>
        <translation>Comprueba qué versión y qué clase usan los clientes.</translation>
    </message>
    <message>
        <source>The older node is probably left from before a restart.</source>
        <translation>El nodo más antiguo probablemente quedó de antes de un reinicio.</translation>
    </message>
    <message>
        <source>%1 waits for %2, held by %3</source>
        <translation>%1 espera por %2, en poder de %3</translation>
    </message>
    <message>
        <source>Ages are by this machine&apos;s clock, because the server&apos;s could not be learned.</source>
        <translation>La antigüedad se mide con el reloj de este equipo, porque no se pudo consultar el del servidor.</translation>
    </message>
    <message>
        <source>%1 no longer holds: %2</source>
        <translation>%1 ya no tiene el bloqueo: %2</translation>
    </message>
    <message>
        <source>%1 left the queue: %2</source>
        <translation>%1 salió de la cola: %2</translation>
    </message>
    <message>
        <source>%1 appeared</source>
        <translation>%1 apareció</translation>
    </message>
    <message>
        <source>%1 joined the queue</source>
        <translation>%1 entró en la cola</translation>
    </message>
    <message>
        <source>%1 acquired the lock</source>
        <translation>%1 adquirió el bloqueo</translation>
    </message>
    <message>
        <source>%1 holds the lock</source>
        <translation>%1 tiene el bloqueo</translation>
    </message>
    <message>
        <source>%1 no longer holds</source>
        <translation>%1 ya no tiene el bloqueo</translation>
    </message>
    <message>
        <source>%1 no longer holds; when it left was not seen</source>
        <translation>%1 ya no tiene el bloqueo; no se vio cuándo salió</translation>
    </message>
    <message>
        <source>%1 left the queue</source>
        <translation>%1 salió de la cola</translation>
    </message>
    <message>
        <source>The holder has given its name: %1</source>
        <translation>El titular ha dado su nombre: %1</translation>
    </message>
    <message>
        <source>Out of touch; changes go unseen</source>
        <translation>Sin contacto; no se ven los cambios</translation>
    </message>
    <message>
        <source>Up to date again</source>
        <translation>De nuevo al día</translation>
    </message>
    <message numerus="yes">
        <source>Gap: %n event(s) since %1 came faster than they were read, and were dropped</source>
        <translation>
            <numerusform>Laguna: %n evento desde %1 llegó más rápido de lo que se leía y se descartó</numerusform>
            <numerusform>Laguna: %n eventos desde %1 llegaron más rápido de lo que se leían y se descartaron</numerusform>
        </translation>
    </message>
    <message>
        <source>Gap: nothing was seen for %1, since %2</source>
        <translation>Laguna: no se vio nada durante %1, desde %2</translation>
    </message>
    <message>
        <source>unknown owner</source>
        <translation>propietario desconocido</translation>
    </message>
    <message>
        <source>Lease</source>
        <translation>Permiso</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Puerta</translation>
    </message>
    <message>
        <source>Standby</source>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Nodo</translation>
    </message>
    <message>
        <source>Permit</source>
        <translation>Cupo</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>Reclamación</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Bloqueo</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lectura</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Escritura</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>no visible</translation>
    </message>
    <message>
        <source>Holding</source>
        <translation>Titular</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Espera</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocido</translation>
    </message>
    <message>
        <source>election</source>
        <translation>elección</translation>
    </message>
    <message>
        <source>a guess</source>
        <translation>suposición</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Too large to read</source>
        <translation>Demasiado grande para leer</translation>
    </message>
    <message numerus="yes">
        <source>%n empty path(s)</source>
        <translation>
            <numerusform>%n ruta vacía</numerusform>
            <numerusform>%n rutas vacías</numerusform>
        </translation>
    </message>
    <message>
        <source>Empty: a free lock, or no lock</source>
        <translation>Vacía: un bloqueo libre, o ningún bloqueo</translation>
    </message>
    <message>
        <source>no leader</source>
        <translation>sin líder</translation>
    </message>
    <message>
        <source>free</source>
        <translation>libre</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n nodo</numerusform>
            <numerusform>%n nodos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 reading</source>
        <translation>%1 leyendo</translation>
    </message>
    <message>
        <source>%1 holding</source>
        <translation>%1 con el bloqueo</translation>
    </message>
    <message>
        <source>waiters not visible</source>
        <translation>clientes en espera no visibles</translation>
    </message>
    <message>
        <source>%1 waiting</source>
        <translation>%1 en espera</translation>
    </message>
    <message>
        <source>%1 not known</source>
        <translation>%1 sin determinar</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>hasta %1</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 más</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>se desconoce</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacío</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Hallazgo</translation>
    </message>
    <message>
        <source>Holder</source>
        <translation>Titular</translation>
    </message>
    <message>
        <source>Held for</source>
        <translation>Retención</translation>
    </message>
    <message>
        <source>Waiters</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>Longest wait</source>
        <translation>Espera máxima</translation>
    </message>
    <message>
        <source>Turns/s</source>
        <translation>Turnos/s</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Cola</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>not a regular expression: %1.</source>
        <translation>no es una expresión regular: %1.</translation>
    </message>
    <message>
        <source>expected the name of one node, with no slash.</source>
        <translation>se esperaba el nombre de un solo nodo, sin barra.</translation>
    </message>
    <message>
        <source>there is no placeholder %1. Choose from: %2.</source>
        <translation>no existe el marcador %1. Elige entre: %2.</translation>
    </message>
    <message>
        <source>%1 holds next.</source>
        <translation>%1 será el siguiente titular.</translation>
    </message>
    <message>
        <source>%1 hold next.</source>
        <translation>%1 serán los siguientes titulares.</translation>
    </message>
    <message>
        <source>It loses its place. Who holds does not change.</source>
        <translation>Pierde su lugar. El titular no cambia.</translation>
    </message>
    <message>
        <source>Whether it holds is not known, nor who holds next.</source>
        <translation>No se sabe si tiene el bloqueo ni quién será el siguiente titular.</translation>
    </message>
    <message numerus="yes">
        <source>%n standby(s) compete(s) for it, in no order.</source>
        <translation>
            <numerusform>%n candidato en reserva compite por él, sin ningún orden.</numerusform>
            <numerusform>%n candidatos en reserva compiten por él, sin ningún orden.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 still waits for %2.</source>
        <translation>%1 sigue esperando a %2.</translation>
    </message>
    <message>
        <source>The lock stays with %1.</source>
        <translation>El bloqueo sigue en poder de %1.</translation>
    </message>
    <message>
        <source>The holder is told at once if it is running, but work in progress may overlap the next holder&apos;s.</source>
        <translation>Si el titular está en ejecución, se le avisa de inmediato, pero su trabajo en curso puede solaparse con el del siguiente titular.</translation>
    </message>
    <message>
        <source>The holder will not be told. If it is still running, it carries on while the next one holds too. Stop its process first if you can.</source>
        <translation>No se avisará al titular. Si sigue en ejecución, continúa mientras el siguiente también tiene el bloqueo. Si puedes, detén primero su proceso.</translation>
    </message>
    <message>
        <source>It could get a permit just before the delete arrives, and would then lose that.</source>
        <translation>Podría obtener un cupo justo antes de que llegue la eliminación, y entonces lo perdería.</translation>
    </message>
    <message>
        <source>One race remains: if the whole path is deleted and rebuilt while the delete is on its way, a new node with this name is deleted instead.</source>
        <translation>Queda una condición de carrera: si toda la ruta se elimina y se vuelve a crear mientras la eliminación está en camino, se elimina en su lugar un nodo nuevo con este nombre.</translation>
    </message>
    <message>
        <source>The next holder&apos;s node has the same name. The guard that spares it needs to create a node beside it. If that is refused, or the whole path is deleted and rebuilt meanwhile, a race remains: a client that takes the lock just before the delete arrives loses its node.</source>
        <translation>El nodo del siguiente titular tiene el mismo nombre. La salvaguarda que lo protege necesita crear un nodo a su lado. Si eso se deniega, o si entretanto toda la ruta se elimina y se vuelve a crear, queda una condición de carrera: un cliente que tome el bloqueo justo antes de que llegue la eliminación pierde su nodo.</translation>
    </message>
    <message>
        <source>Only a holder with a session can be asked.</source>
        <translation>Solo se le puede pedir a un titular con sesión.</translation>
    </message>
    <message>
        <source>This holder cannot be asked: its recipe (%1) has no revocation, and writing the request to its node would harm its clients.</source>
        <translation>No se le puede pedir a este titular: su receta (%1) no admite revocación, y escribir la solicitud en su nodo perjudicaría a sus clientes.</translation>
    </message>
    <message>
        <source>The holder listens for such requests, and decides for itself.</source>
        <translation>El titular escucha estas solicitudes y decide por sí mismo.</translation>
    </message>
    <message>
        <source>Only a holder that opted in hears the request. It replaces the node&apos;s data.</source>
        <translation>Solo recibe la solicitud un titular que lo haya habilitado. La solicitud reemplaza los datos del nodo.</translation>
    </message>
    <message>
        <source>This is the semaphore&apos;s first gate node. Without it two waiters pass the gate, and they can block each other for good or exceed the limit.</source>
        <translation>Este es el primer nodo de la puerta del semáforo. Sin él, dos clientes en espera cruzan la puerta y pueden bloquearse mutuamente para siempre o superar el límite.</translation>
    </message>
    <message>
        <source>This client also has a node at the gate. If it is running, it queues again. If it is dead, that node must be removed too.</source>
        <translation>Este cliente también tiene un nodo en la puerta. Si está en ejecución, vuelve a la cola. Si está muerto, también hay que eliminar ese nodo.</translation>
    </message>
    <message>
        <source>This is an election, in which a long hold is normal.</source>
        <translation>Esto es una elección, donde una retención larga es normal.</translation>
    </message>
    <message>
        <source>That this is a lock is only a guess from its path and its nodes&apos; names.</source>
        <translation>Que esto sea un bloqueo es solo una suposición basada en su ruta y en los nombres de sus nodos.</translation>
    </message>
    <message>
        <source>If the numbers are ids and not places in a queue, this node holds a lock of its own.</source>
        <translation>Si los números son identificadores y no lugares en una cola, este nodo tiene su propio bloqueo.</translation>
    </message>
    <message>
        <source>The node is persistent: no session shows whether its owner is still at work.</source>
        <translation>El nodo es persistente: ninguna sesión indica si su propietario sigue trabajando.</translation>
    </message>
    <message>
        <source>The server hides this node&apos;s owner, session and age.</source>
        <translation>El servidor oculta el propietario, la sesión y la antigüedad de este nodo.</translation>
    </message>
    <message>
        <source>This node only registers a standby. It is not a lock, and nothing is deleted.</source>
        <translation>Este nodo solo registra un candidato en reserva. No es un bloqueo y no se elimina nada.</translation>
    </message>
    <message>
        <source>%1 is not a lock (%2), so nothing is deleted.</source>
        <translation>%1 no es un bloqueo (%2), así que no se elimina nada.</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Propietario</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Sesión</translation>
    </message>
    <message>
        <source>In the queue</source>
        <translation>En la cola</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Retenido</translation>
    </message>
    <message>
        <source>These are the first %1 of %2.</source>
        <translation>Estos son los primeros %1 de %2.</translation>
    </message>
    <message>
        <source>No lock is at this path.</source>
        <translation>No hay ningún bloqueo en esta ruta.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>There is no finding.</source>
        <translation>No hay ningún hallazgo.</translation>
    </message>
    <message>
        <source>Lock report</source>
        <translation>Informe del bloqueo</translation>
    </message>
    <message>
        <source>Ensemble: %1</source>
        <translation>Clúster: %1</translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>Hora: %1</translation>
    </message>
    <message>
        <source>The connection was not live, so this may be out of date.</source>
        <translation>La conexión no estaba activa, así que esto puede estar desactualizado.</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>Motivo: %1</translation>
    </message>
    <message>
        <source>Before %1</source>
        <translation>Antes de %1</translation>
    </message>
    <message>
        <source>What was done</source>
        <translation>Qué se hizo</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Nothing was done to it from this window.</source>
        <translation>No se le hizo nada desde esta ventana.</translation>
    </message>
    <message>
        <source>%1 and others</source>
        <translation>%1 y otros</translation>
    </message>
    <message>
        <source>0 s</source>
        <translation>0 s</translation>
    </message>
    <message>
        <source>an unknown time</source>
        <translation>un tiempo desconocido</translation>
    </message>
    <message>
        <source>between %1 and %2</source>
        <translation>entre %1 y %2</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>hasta %1</translation>
    </message>
    <message>
        <source>released</source>
        <translation>liberó</translation>
    </message>
    <message>
        <source>gave up</source>
        <translation>desistió</translation>
    </message>
    <message>
        <source>deleted by session %1</source>
        <translation>eliminado por la sesión %1</translation>
    </message>
    <message>
        <source>deleted by another session</source>
        <translation>eliminado por otra sesión</translation>
    </message>
    <message>
        <source>session closed</source>
        <translation>sesión cerrada</translation>
    </message>
    <message>
        <source>session expired</source>
        <translation>sesión expirada</translation>
    </message>
    <message>
        <source>cause unknown</source>
        <translation>causa desconocida</translation>
    </message>
    <message>
        <source>The session %1 deleted the node of %2, which had held for %3 and may have carried on.</source>
        <translation>La sesión %1 eliminó el nodo de %2, que había tenido el bloqueo durante %3 y puede haber continuado.</translation>
    </message>
    <message>
        <source>The session of %1 expired after it had held for %2. It may have carried on.</source>
        <translation>La sesión de %1 expiró tras tener el bloqueo durante %2. Puede que haya continuado.</translation>
    </message>
    <message>
        <source>%1 added a read node while it held the write lock. If that was a downgrade by Curator 5.4, it went on reading while the next writer held.</source>
        <translation>%1 añadió un nodo de lectura mientras tenía el bloqueo de escritura. Si fue una degradación de Curator 5.4, siguió leyendo mientras el siguiente escritor tenía el bloqueo.</translation>
    </message>
    <message>
        <source>%1 held for %2.</source>
        <translation>%1 tuvo el bloqueo durante %2.</translation>
    </message>
    <message>
        <source>Cannot start a process: %1.</source>
        <translation>No se puede iniciar un proceso: %1.</translation>
    </message>
    <message>
        <source>lists and objects are nested more than %1 deep.</source>
        <translation>las listas y los objetos tienen más de %1 niveles de anidamiento.</translation>
    </message>
    <message>
        <source>line %1: not JSON in UTF-8 (%2).</source>
        <translation>línea %1: no es JSON en UTF-8 (%2).</translation>
    </message>
    <message>
        <source>a number is too large.</source>
        <translation>un número es demasiado grande.</translation>
    </message>
    <message>
        <source>the file is larger than the limit of 1 MiB.</source>
        <translation>el archivo supera el límite de 1 MiB.</translation>
    </message>
    <message>
        <source>expected a JSON object.</source>
        <translation>se esperaba un objeto JSON.</translation>
    </message>
    <message>
        <source>the file is from a newer Lockscope; this one reads up to version %1.</source>
        <translation>el archivo es de un Lockscope más reciente; este lee hasta la versión %1.</translation>
    </message>
    <message>
        <source>given twice.</source>
        <translation>aparece dos veces.</translation>
    </message>
    <message>
        <source>expected text in quotes.</source>
        <translation>se esperaba texto entre comillas.</translation>
    </message>
    <message>
        <source>expected a list of texts in quotes.</source>
        <translation>se esperaba una lista de textos entre comillas.</translation>
    </message>
    <message>
        <source>expected a whole number from %1 to %2.</source>
        <translation>se esperaba un número entero de %1 a %2.</translation>
    </message>
    <message>
        <source>expected one of: %1.</source>
        <translation>se esperaba uno de estos: %1.</translation>
    </message>
    <message>
        <source>expected an object in braces.</source>
        <translation>se esperaba un objeto entre llaves.</translation>
    </message>
    <message>
        <source>expected a list in square brackets.</source>
        <translation>se esperaba una lista entre corchetes.</translation>
    </message>
    <message>
        <source>there is no such field.</source>
        <translation>no existe ese campo.</translation>
    </message>
    <message>
        <source>field &quot;%1&quot;: %2</source>
        <translation>campo &quot;%1&quot;: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a duration. Write 250ms, 5s or 2m.</source>
        <translation>&quot;%1&quot; no es una duración. Escribe 250ms, 5s o 2m.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is longer than a year.</source>
        <translation>&quot;%1&quot; es más de un año.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time. Write 2026-03-01T03:00, 03:00 or -2h.</source>
        <translation>&quot;%1&quot; no es una hora. Escribe 2026-03-01T03:00, 03:00 o -2h.</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>%1 d %2 h</source>
        <translation>%1 d %2 h</translation>
    </message>
    <message>
        <source>the recorder was not connected.</source>
        <translation>el grabador no estaba conectado.</translation>
    </message>
    <message>
        <source>unknown activity.</source>
        <translation>actividad desconocida.</translation>
    </message>
    <message>
        <source>not an event of a recording.</source>
        <translation>no es un evento de una grabación.</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>línea %1: %2</translation>
    </message>
    <message>
        <source>a record is damaged.</source>
        <translation>un registro está dañado.</translation>
    </message>
    <message>
        <source>Gap from %1 to %2: %3</source>
        <translation>Laguna de %1 a %2: %3</translation>
    </message>
    <message>
        <source>Nothing is known before %1: %2</source>
        <translation>No se sabe nada antes de %1: %2</translation>
    </message>
    <message>
        <source>Gap from %1 on: %2</source>
        <translation>Laguna desde %1: %2</translation>
    </message>
    <message>
        <source>Nothing is known after %1: %2</source>
        <translation>No se sabe nada después de %1: %2</translation>
    </message>
    <message>
        <source>Gap: %1</source>
        <translation>Laguna: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more gap(s) follow(s).</source>
        <translation>
            <numerusform>Sigue %n laguna más.</numerusform>
            <numerusform>Siguen %n lagunas más.</numerusform>
        </translation>
    </message>
    <message>
        <source>These dialects of the recording are not installed, so its paths are read without them: %1.</source>
        <translation>Estos dialectos de la grabación no están instalados, así que sus rutas se leen sin ellos: %1.</translation>
    </message>
    <message>
        <source>not a Lockscope recording.</source>
        <translation>no es una grabación de Lockscope.</translation>
    </message>
    <message>
        <source>the recording is from a newer Lockscope; this one reads up to version %1.</source>
        <translation>la grabación es de un Lockscope más reciente; este lee hasta la versión %1.</translation>
    </message>
    <message>
        <source>another recorder is writing to this file.</source>
        <translation>otro grabador está escribiendo en este archivo.</translation>
    </message>
    <message>
        <source>The recording %1 has stopped: %2.</source>
        <translation>La grabación %1 se ha detenido: %2.</translation>
    </message>
    <message>
        <source>the recording %1 is still being written, was cut short or is damaged.</source>
        <translation>la grabación %1 aún se está escribiendo, se interrumpió o está dañada.</translation>
    </message>
    <message>
        <source>nothing was recording.</source>
        <translation>no se estaba grabando.</translation>
    </message>
    <message>
        <source>another recorder is writing to this folder.</source>
        <translation>otro grabador está escribiendo en esta carpeta.</translation>
    </message>
    <message>
        <source>%1 cannot be read:</source>
        <translation>No se puede leer %1:</translation>
    </message>
    <message>
        <source>%1 is damaged or cut off at byte %2.</source>
        <translation>%1 está dañado o truncado en el byte %2.</translation>
    </message>
    <message>
        <source>%1 has an entry of a kind that is not known.</source>
        <translation>%1 tiene una entrada de un tipo desconocido.</translation>
    </message>
    <message>
        <source>the logs before transaction %1 are purged or missing.</source>
        <translation>los registros anteriores a la transacción %1 se han purgado o faltan.</translation>
    </message>
    <message>
        <source>the transactions between %1 and %2 are missing.</source>
        <translation>faltan las transacciones entre %1 y %2.</translation>
    </message>
    <message>
        <source>Damaged or unreadable: %1.</source>
        <translation>Dañado o ilegible: %1.</translation>
    </message>
    <message>
        <source>No snapshot says which nodes existed then, so later grants are estimates: a holder from that time is unknown if it never leaves.</source>
        <translation>Ninguna instantánea indica qué nodos existían entonces, así que las concesiones posteriores son estimaciones: un titular de ese momento queda sin conocer si nunca sale.</translation>
    </message>
    <message>
        <source>there are only snapshots here. If zoo.cfg has a dataLogDir, name that folder too (--logs).</source>
        <translation>aquí solo hay instantáneas. Si zoo.cfg tiene un dataLogDir, indica también esa carpeta (--logs).</translation>
    </message>
    <message>
        <source>no file here is named like a server&apos;s log, as in log.1a2b.</source>
        <translation>aquí ningún archivo tiene nombre de registro de servidor, como log.1a2b.</translation>
    </message>
    <message>
        <source>this folder has no logs, snapshots or recordings. Name the server&apos;s dataDir, as its zoo.cfg gives it.</source>
        <translation>esta carpeta no tiene registros, instantáneas ni grabaciones. Indica el dataDir del servidor, tal como figura en su zoo.cfg.</translation>
    </message>
    <message>
        <source>these files hold no transaction that can be read.</source>
        <translation>estos archivos no contienen ninguna transacción legible.</translation>
    </message>
    <message>
        <source>There is no flaw &quot;%1&quot;. Choose from: %2.</source>
        <translation>No existe el defecto &quot;%1&quot;. Elige entre: %2.</translation>
    </message>
    <message>
        <source>expected 1 to %1 characters.</source>
        <translation>se esperaban de 1 a %1 caracteres.</translation>
    </message>
    <message>
        <source>there may be at most %1.</source>
        <translation>puede haber como máximo %1.</translation>
    </message>
    <message>
        <source>the move &quot;%1&quot; is not possible at that point.</source>
        <translation>el movimiento &quot;%1&quot; no es posible en ese punto.</translation>
    </message>
    <message>
        <source>expected a goal that is not reached before the first move.</source>
        <translation>se esperaba un objetivo que no se cumpla antes del primer movimiento.</translation>
    </message>
    <message>
        <source>these moves do not reach the goal.</source>
        <translation>estos movimientos no alcanzan el objetivo.</translation>
    </message>
    <message>
        <source>every lesson needs one, with a text.</source>
        <translation>toda lección necesita uno, con un texto.</translation>
    </message>
    <message>
        <source>no such file, nor a lesson that comes with Lockscope (%1).</source>
        <translation>no existe ese archivo ni es una lección incluida con Lockscope (%1).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move such as &quot;acquire A&quot;.</source>
        <translation>&quot;%1&quot; no es un movimiento como &quot;acquire A&quot;.</translation>
    </message>
    <message>
        <source>created %1</source>
        <translation>se creó %1</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>eliminado</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>ok</translation>
    </message>
    <message>
        <source>The server creates the node for %1. A name can exist only once, so nobody else can create it now.</source>
        <translation>El servidor crea el nodo para %1. Un nombre solo puede existir una vez, así que ahora nadie más puede crearlo.</translation>
    </message>
    <message>
        <source>The server creates %1&apos;s node and appends the next number to its name. That number fixes its place in line.</source>
        <translation>El servidor crea el nodo de %1 y añade a su nombre el número siguiente. Ese número fija su lugar en la cola.</translation>
    </message>
    <message>
        <source>The server lists the children for %1. The list is true now, and may be out of date when it arrives.</source>
        <translation>El servidor lista los hijos para %1. La lista es cierta ahora, pero puede estar desactualizada cuando llegue.</translation>
    </message>
    <message>
        <source>The server lists the children, so that %1 can look for a node that it may have created.</source>
        <translation>El servidor lista los hijos para que %1 busque un nodo que quizá haya creado.</translation>
    </message>
    <message>
        <source>The server reads a node for %1, which checks it against the unique id of its attempt.</source>
        <translation>El servidor lee un nodo para %1, que lo coteja con el id único de su intento.</translation>
    </message>
    <message>
        <source>The server sets a watch for %1. It will send one event, when that node changes or goes.</source>
        <translation>El servidor pone un watch para %1. Enviará un solo evento cuando ese nodo cambie o desaparezca.</translation>
    </message>
    <message>
        <source>The server looks up %1&apos;s own node. By watching it, %1 hears at once if someone deletes it.</source>
        <translation>El servidor consulta el nodo propio de %1. Al vigilarlo, %1 se entera enseguida si alguien lo elimina.</translation>
    </message>
    <message>
        <source>The server reads a node for %1, which checks whether it belongs to another recipe.</source>
        <translation>El servidor lee un nodo para %1, que comprueba si pertenece a otra receta.</translation>
    </message>
    <message>
        <source>The server lists the children, so that %1 can see that no other recipe uses this path.</source>
        <translation>El servidor lista los hijos para que %1 vea que ninguna otra receta usa esta ruta.</translation>
    </message>
    <message>
        <source>The server tells %1 how many children have ever been created here. The delete will fail if there has been one more, which could be a successor&apos;s node.</source>
        <translation>El servidor le dice a %1 cuántos hijos se han creado aquí en total. El delete fallará si ha habido uno más, que podría ser el nodo de un sucesor.</translation>
    </message>
    <message>
        <source>The server catches up with the leader, so that %1 does not read an old state.</source>
        <translation>El servidor se pone al día con el líder para que %1 no lea un estado antiguo.</translation>
    </message>
    <message>
        <source>%1&apos;s connection breaks, with all that was on its way. The session lives on, so it reconnects and finds out what the server did.</source>
        <translation>La conexión de %1 se corta, con todo lo que iba en camino. La sesión sigue viva, así que se reconecta y averigua qué hizo el servidor.</translation>
    </message>
    <message>
        <source>%1 tries once</source>
        <translation>%1 prueba una vez</translation>
    </message>
    <message>
        <source>%1 gives up</source>
        <translation>%1 desiste</translation>
    </message>
    <message>
        <source>%1 crashes</source>
        <translation>%1 cae</translation>
    </message>
    <message>
        <source>%1 freezes</source>
        <translation>%1 se congela</translation>
    </message>
    <message>
        <source>%1 resumes</source>
        <translation>%1 se reanuda</translation>
    </message>
    <message>
        <source>%1&apos;s session expires</source>
        <translation>La sesión de %1 expira</translation>
    </message>
    <message>
        <source>%1 now sleeps until an event comes.</source>
        <translation>%1 duerme ahora hasta que llegue un evento.</translation>
    </message>
    <message>
        <source>Create a numbered ephemeral node</source>
        <translation>Crear un nodo efímero numerado</translation>
    </message>
    <message>
        <source>List the children, sorted by name</source>
        <translation>Listar los hijos, por nombre</translation>
    </message>
    <message>
        <source>List the children, sorted by number</source>
        <translation>Listar los hijos, por número</translation>
    </message>
    <message>
        <source>No earlier node conflicts? Go to 6</source>
        <translation>¿Ningún nodo anterior en conflicto? Ir a 6</translation>
    </message>
    <message>
        <source>First in line? Go to 6</source>
        <translation>¿Primero en la cola? Ir a 6</translation>
    </message>
    <message>
        <source>Watch the nearest that conflicts</source>
        <translation>Vigilar el más cercano en conflicto</translation>
    </message>
    <message>
        <source>Watch the node just ahead</source>
        <translation>Vigilar el nodo justo anterior</translation>
    </message>
    <message>
        <source>When it goes, go to 6</source>
        <translation>Cuando desaparezca, ir a 6</translation>
    </message>
    <message>
        <source>When it goes, go to 2</source>
        <translation>Cuando desaparezca, ir a 2</translation>
    </message>
    <message>
        <source>Inside: work, watching its own node</source>
        <translation>Dentro: trabajar vigilando su nodo</translation>
    </message>
    <message>
        <source>Delete the node if it is still ours</source>
        <translation>Eliminar el nodo si aún es nuestro</translation>
    </message>
    <message>
        <source>Delete the node</source>
        <translation>Eliminar el nodo</translation>
    </message>
    <message>
        <source>Reply lost? Go to 1</source>
        <translation>¿Respuesta perdida? Ir a 1</translation>
    </message>
    <message>
        <source>Reply lost? Find the node by its id</source>
        <translation>¿Respuesta perdida? Buscar el nodo por su id</translation>
    </message>
    <message>
        <source>Create the node “lock”</source>
        <translation>Crear el nodo «lock»</translation>
    </message>
    <message>
        <source>Created? Go to 5</source>
        <translation>¿Creado? Ir a 5</translation>
    </message>
    <message>
        <source>Watch the parent&apos;s children</source>
        <translation>Vigilar los hijos del padre</translation>
    </message>
    <message>
        <source>When they change, go to 1</source>
        <translation>Cuando cambien, ir a 1</translation>
    </message>
    <message>
        <source>Reply lost? Read whose the node is</source>
        <translation>¿Respuesta perdida? Leer de quién es el nodo</translation>
    </message>
    <message>
        <source>Queue for the gate, a mutex</source>
        <translation>Hacer cola en la puerta, un mutex</translation>
    </message>
    <message>
        <source>Create a lease node</source>
        <translation>Crear un nodo de permiso</translation>
    </message>
    <message>
        <source>List the leases. Within the limit? Go to 5</source>
        <translation>Listar los permisos. ¿Dentro del límite? Ir a 5</translation>
    </message>
    <message>
        <source>When they change, go to 3</source>
        <translation>Cuando cambien, ir a 3</translation>
    </message>
    <message>
        <source>Leave the gate. Inside: do the work</source>
        <translation>Dejar la puerta. Dentro: trabajar</translation>
    </message>
    <message>
        <source>Delete the lease</source>
        <translation>Eliminar el permiso</translation>
    </message>
    <message>
        <source>crashed</source>
        <translation>caído</translation>
    </message>
    <message>
        <source>frozen</source>
        <translation>congelado</translation>
    </message>
    <message>
        <source>inside ×%1</source>
        <translation>dentro ×%1</translation>
    </message>
    <message>
        <source>inside</source>
        <translation>dentro</translation>
    </message>
    <message>
        <source>asleep</source>
        <translation>dormido</translation>
    </message>
    <message>
        <source>Mutual exclusion broken</source>
        <translation>Exclusión mutua rota</translation>
    </message>
    <message>
        <source>Out of turn</source>
        <translation>Fuera de turno</translation>
    </message>
    <message>
        <source>Orphan node</source>
        <translation>Nodo huérfano</translation>
    </message>
    <message>
        <source>Stuck for good</source>
        <translation>Atascado para siempre</translation>
    </message>
    <message>
        <source>A herd</source>
        <translation>Efecto manada</translation>
    </message>
    <message>
        <source>Readers do not share</source>
        <translation>Los lectores no comparten</translation>
    </message>
    <message>
        <source>A lost update</source>
        <translation>Una actualización perdida</translation>
    </message>
    <message>
        <source>A rightful write refused</source>
        <translation>Una escritura legítima rechazada</translation>
    </message>
    <message>
        <source>One change woke several clients, of which only one can go on.</source>
        <translation>Un solo cambio despertó a varios clientes, de los que solo uno puede seguir.</translation>
    </message>
    <message>
        <source>%1 waits to read, although no writer is there.</source>
        <translation>%1 espera para leer, aunque no hay ningún escritor.</translation>
    </message>
    <message>
        <source>The database took a write that was based on an old stock.</source>
        <translation>La base de datos aceptó una escritura basada en existencias desactualizadas.</translation>
    </message>
    <message>
        <source>A holder&apos;s token was lower than that of an earlier holder.</source>
        <translation>El token de un titular era menor que el de un titular anterior.</translation>
    </message>
    <message>
        <source>%1 got in ahead of %2, which queued first.</source>
        <translation>%1 entró antes que %2, que estaba primero en la cola.</translation>
    </message>
    <message>
        <source>%1 has a node that it will never delete.</source>
        <translation>%1 tiene un nodo que nunca eliminará.</translation>
    </message>
    <message>
        <source>%1 will wait for ever.</source>
        <translation>%1 esperará para siempre.</translation>
    </message>
    <message>
        <source>%1 and %2 are inside at once.</source>
        <translation>%1 y %2 están dentro a la vez.</translation>
    </message>
    <message>
        <source>%1 and %2 will wait for ever.</source>
        <translation>%1 y %2 esperarán para siempre.</translation>
    </message>
    <message>
        <source>move %1, &quot;%2&quot;, is not possible at that point.</source>
        <translation>la jugada %1, &quot;%2&quot;, no es posible en ese punto.</translation>
    </message>
    <message>
        <source>The model has from 1 to %1 clients.</source>
        <translation>El modelo tiene de 1 a %1 clientes.</translation>
    </message>
    <message>
        <source>Flaws are for the recipes with one queue: shared, queue, mutex, read-write and kazoo.</source>
        <translation>Los defectos son para las recetas de una sola cola: shared, queue, mutex, read-write y kazoo.</translation>
    </message>
    <message>
        <source>a crash</source>
        <translation>una caída</translation>
    </message>
    <message>
        <source>a lost reply</source>
        <translation>una respuesta perdida</translation>
    </message>
    <message>
        <source>a waiter that gives up</source>
        <translation>un cliente en espera que desiste</translation>
    </message>
    <message>
        <source>a node deleted by an operator</source>
        <translation>un nodo eliminado por un operador</translation>
    </message>
    <message>
        <source>a frozen holder</source>
        <translation>un titular congelado</translation>
    </message>
    <message>
        <source>There is no fault &quot;%1&quot;. Choose from: %2.</source>
        <translation>No existe el fallo &quot;%1&quot;. Elige entre: %2.</translation>
    </message>
    <message>
        <source>a writer is always alone inside</source>
        <translation>un escritor siempre está solo dentro</translation>
    </message>
    <message>
        <source>never two inside</source>
        <translation>nunca dos dentro</translation>
    </message>
    <message>
        <source>nobody stuck</source>
        <translation>nadie atascado</translation>
    </message>
    <message>
        <source>first come, first served</source>
        <translation>por orden de llegada</translation>
    </message>
    <message>
        <source>no herd</source>
        <translation>sin efecto manada</translation>
    </message>
    <message>
        <source>readers share</source>
        <translation>los lectores comparten</translation>
    </message>
    <message>
        <source>no lost update</source>
        <translation>ninguna actualización perdida</translation>
    </message>
    <message>
        <source>a holder can acquire again</source>
        <translation>un titular puede volver a adquirir</translation>
    </message>
    <message>
        <source>; </source>
        <comment>between the items of a list</comment>
        <translation>; </translation>
    </message>
    <message numerus="yes">
        <source>Proved for every schedule of %n client(s), each taking the lock once (%L1 states): %2.</source>
        <translation>
            <numerusform>Demostrado para todo intercalado de %n cliente que toma el bloqueo una vez (%L1 estados): %2.</numerusform>
            <numerusform>Demostrado para todo intercalado de %n clientes que toman el bloqueo una vez cada uno (%L1 estados): %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With up to %n fault(s): %1.</source>
        <translation>
            <numerusform>Con %n fallo como máximo: %1.</numerusform>
            <numerusform>Con %n fallos como máximo: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not tried: %1.</source>
        <translation>Sin probar: %1.</translation>
    </message>
    <message numerus="yes">
        <source>This fires the watch(es) of %1.</source>
        <translation>
            <numerusform>Esto dispara el watch de %1.</numerusform>
            <numerusform>Esto dispara los watches de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is inside once more.</source>
        <translation>%1 está dentro una vez más.</translation>
    </message>
    <message>
        <source>acquire returns, so %1 is inside.</source>
        <translation>acquire retorna, así que %1 está dentro.</translation>
    </message>
    <message>
        <source>%1 is done.</source>
        <translation>%1 ha terminado.</translation>
    </message>
    <message>
        <source>The server handles %1&apos;s %2</source>
        <translation>El servidor atiende %2 de %1</translation>
    </message>
    <message>
        <source>%1, and answers: %2.</source>
        <translation>%1 y responde: %2.</translation>
    </message>
    <message>
        <source>The database refuses %1&apos;s write: its token %2 is lower than %3, which the database has seen.</source>
        <translation>La base de datos rechaza la escritura de %1: su token %2 es menor que %3, que la base de datos ya ha visto.</translation>
    </message>
    <message>
        <source>%1 read a stock of %2 when it entered, and now writes %3.</source>
        <translation>%1 leyó unas existencias de %2 al entrar, y ahora escribe %3.</translation>
    </message>
    <message>
        <source>But the stock had changed to %1 meanwhile, and that update is lost.</source>
        <translation>Pero entretanto las existencias habían cambiado a %1, y esa actualización se pierde.</translation>
    </message>
    <message>
        <source>%1 learns that its session has expired, and starts afresh.</source>
        <translation>%1 se entera de que su sesión ha expirado y empieza de nuevo.</translation>
    </message>
    <message>
        <source>%1 receives: %2.</source>
        <translation>%1 recibe: %2.</translation>
    </message>
    <message>
        <source>%1 is woken by the event %2.</source>
        <translation>El evento %2 despierta a %1.</translation>
    </message>
    <message>
        <source>%1 is not waiting, so it keeps the event %2 for later.</source>
        <translation>%1 no está esperando, así que guarda el evento %2 para después.</translation>
    </message>
    <message>
        <source>%1&apos;s connection breaks before the server has the request. The call returns ConnectionLoss.</source>
        <translation>La conexión de %1 se corta antes de que el servidor tenga la petición. La llamada devuelve ConnectionLoss.</translation>
    </message>
    <message>
        <source>%1&apos;s connection breaks after the server has acted. The call returns ConnectionLoss.</source>
        <translation>La conexión de %1 se corta después de que el servidor haya actuado. La llamada devuelve ConnectionLoss.</translation>
    </message>
    <message>
        <source>%1 crashes. The server notices only that it has gone silent.</source>
        <translation>%1 cae. El servidor solo nota que se ha quedado en silencio.</translation>
    </message>
    <message>
        <source>%1 freezes, as in a long pause for garbage collection, and goes silent.</source>
        <translation>%1 se congela, como en una larga pausa de recolección de basura, y se queda en silencio.</translation>
    </message>
    <message>
        <source>%1 carries on where it was, and has not yet heard that its session has expired.</source>
        <translation>%1 sigue donde estaba, y aún no sabe que su sesión ha expirado.</translation>
    </message>
    <message>
        <source>%1 carries on in time to keep its session.</source>
        <translation>%1 sigue a tiempo de conservar su sesión.</translation>
    </message>
    <message>
        <source>%1 stays silent. Its session has %2 s left.</source>
        <translation>%1 sigue en silencio. A su sesión le quedan %2 s.</translation>
    </message>
    <message>
        <source>%1&apos;s session expires, and the server deletes its ephemeral nodes.</source>
        <translation>La sesión de %1 expira, y el servidor elimina sus nodos efímeros.</translation>
    </message>
    <message>
        <source>%1&apos;s session expires. It has no ephemeral node, so nothing is deleted.</source>
        <translation>La sesión de %1 expira. No tiene ningún nodo efímero, así que no se elimina nada.</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>ends a sentence</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>written</source>
        <translation>escrito</translation>
    </message>
    <message>
        <source>it exists</source>
        <translation>existe</translation>
    </message>
    <message>
        <source>%1 calls acquire to read</source>
        <translation>%1 llama a acquire para leer</translation>
    </message>
    <message>
        <source>%1 calls acquire to write</source>
        <translation>%1 llama a acquire para escribir</translation>
    </message>
    <message>
        <source>%1 calls acquire</source>
        <translation>%1 llama a acquire</translation>
    </message>
    <message>
        <source>%1 calls release</source>
        <translation>%1 llama a release</translation>
    </message>
    <message>
        <source>%1 sells one</source>
        <translation>%1 vende uno</translation>
    </message>
    <message>
        <source>%1 has no request on its way</source>
        <translation>%1 no tiene ninguna petición en camino</translation>
    </message>
    <message>
        <source>%1 hears that its session has expired</source>
        <translation>%1 se entera de que su sesión ha expirado</translation>
    </message>
    <message>
        <source>Nothing is on its way to %1</source>
        <translation>No hay nada en camino hacia %1</translation>
    </message>
    <message>
        <source>%1&apos;s connection breaks</source>
        <translation>La conexión de %1 se corta</translation>
    </message>
    <message>
        <source>A second passes for %1&apos;s session</source>
        <translation>Pasa un segundo para la sesión de %1</translation>
    </message>
    <message>
        <source>An operator deletes %1&apos;s node</source>
        <translation>Un operador elimina el nodo de %1</translation>
    </message>
    <message>
        <source>frozen inside</source>
        <translation>congelado dentro</translation>
    </message>
    <message>
        <source>thinks it holds</source>
        <translation>se cree titular</translation>
    </message>
    <message>
        <source>inside, asleep</source>
        <translation>dentro, dormido</translation>
    </message>
    <message>
        <source>releasing</source>
        <translation>liberando</translation>
    </message>
    <message>
        <source>woken</source>
        <translation>despierto</translation>
    </message>
    <message>
        <source>asking</source>
        <translation>pidiendo</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>inactivo</translation>
    </message>
    <message>
        <source>inside, reading</source>
        <translation>dentro, leyendo</translation>
    </message>
    <message>
        <source>the script does not do the same every time.</source>
        <translation>el script no hace lo mismo cada vez.</translation>
    </message>
    <message>
        <source>the script has made %1 calls without returning. Is this an endless loop?</source>
        <translation>el script ha hecho %1 llamadas sin retornar. ¿Es un bucle infinito?</translation>
    </message>
    <message>
        <source>The connection was lost while reading.</source>
        <translation>Se perdió la conexión durante la lectura.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 no existe.</translation>
    </message>
    <message numerus="yes">
        <source>The search stopped after %n node(s), so there may be more locks. Start it deeper.</source>
        <translation>
            <numerusform>La búsqueda se detuvo tras %n nodo, así que puede haber más bloqueos. Iníciala más abajo.</numerusform>
            <numerusform>La búsqueda se detuvo tras %n nodos, así que puede haber más bloqueos. Iníciala más abajo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n path(s) could not be read, and may have locks. The first is %1.</source>
        <translation>
            <numerusform>No se pudo leer %n ruta, que puede tener bloqueos. Es %1.</numerusform>
            <numerusform>No se pudieron leer %n rutas, que pueden tener bloqueos. La primera es %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No lock is in use. A free lock looks like any other node.</source>
        <translation>No hay ningún bloqueo en uso. Un bloqueo libre parece un nodo cualquiera.</translation>
    </message>
    <message>
        <source>The sandbox needs ZooKeeper. Install it (sudo apt install zookeeper), or set ZOOKEEPER_HOME.</source>
        <translation>El entorno de pruebas necesita ZooKeeper. Instálalo (sudo apt install zookeeper) o define ZOOKEEPER_HOME.</translation>
    </message>
    <message>
        <source>ZOOKEEPER_HOME is %1, but no zookeeper jar is there or in its lib folder. Unset it to use the Debian package zookeeper.</source>
        <translation>ZOOKEEPER_HOME es %1, pero no hay ningún jar de zookeeper ahí ni en su carpeta lib. Quita la variable para usar el paquete zookeeper de Debian.</translation>
    </message>
    <message>
        <source>The sandbox needs Java. Install it: sudo apt install default-jre-headless zookeeper</source>
        <translation>El entorno de pruebas necesita Java. Instálalo: sudo apt install default-jre-headless zookeeper</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>detenido</translation>
    </message>
    <message>
        <source>electing</source>
        <translation>en elección</translation>
    </message>
    <message>
        <source>standalone</source>
        <translation>independiente</translation>
    </message>
    <message>
        <source>leader</source>
        <translation>líder</translation>
    </message>
    <message>
        <source>follower</source>
        <translation>seguidor</translation>
    </message>
    <message>
        <source>A sandbox has 1 node or 3.</source>
        <translation>Un entorno de pruebas tiene 1 nodo o 3.</translation>
    </message>
    <message>
        <source>The ports must not go past 65535.</source>
        <translation>Los puertos no deben pasar de 65535.</translation>
    </message>
    <message>
        <source>Cannot create the sandbox&apos;s folder: %1.</source>
        <translation>No se puede crear la carpeta del entorno de pruebas: %1.</translation>
    </message>
    <message>
        <source>This sandbox&apos;s nodes do not talk through a proxy.</source>
        <translation>Los nodos de este entorno de pruebas no se comunican a través de un proxy.</translation>
    </message>
    <message>
        <source>Starting the sandbox was cancelled.</source>
        <translation>Se canceló el inicio del entorno de pruebas.</translation>
    </message>
    <message>
        <source>The sandbox&apos;s ZooKeeper did not start to serve within a minute.</source>
        <translation>El ZooKeeper del entorno de pruebas no empezó a atender en el plazo de un minuto.</translation>
    </message>
    <message>
        <source>The sandbox&apos;s ZooKeeper stopped without a message. It may have been killed.</source>
        <translation>El ZooKeeper del entorno de pruebas se detuvo sin ningún mensaje. Puede que se haya matado el proceso.</translation>
    </message>
    <message>
        <source>The sandbox&apos;s ZooKeeper stopped: %1</source>
        <translation>El ZooKeeper del entorno de pruebas se detuvo: %1</translation>
    </message>
    <message>
        <source>zk can be called only from acquire and release.</source>
        <translation>solo se puede llamar a zk desde acquire y release.</translation>
    </message>
    <message>
        <source>the script must define the global function %1.</source>
        <translation>el script debe definir la función global %1.</translation>
    </message>
    <message>
        <source>defaultPath must be a path such as /lock.</source>
        <translation>defaultPath debe ser una ruta como /lock.</translation>
    </message>
    <message>
        <source>the script was stopped because it runs for too long. Is this an endless loop?</source>
        <translation>se detuvo el script porque tarda demasiado. ¿Es un bucle infinito?</translation>
    </message>
    <message>
        <source>the script was stopped because it needs more than 8 MiB of memory.</source>
        <translation>se detuvo el script porque necesita más de 8 MiB de memoria.</translation>
    </message>
    <message>
        <source>the script raised an error.</source>
        <translation>el script lanzó un error.</translation>
    </message>
    <message>
        <source>the script has made %1 calls in a row without waiting. Set a watch and call zk.wait() instead of asking again and again.</source>
        <translation>el script ha hecho %1 llamadas seguidas sin esperar. Pon un watch y llama a zk.wait() en vez de preguntar una y otra vez.</translation>
    </message>
    <message>
        <source>a path may have %1 bytes, and a node&apos;s data %2.</source>
        <translation>una ruta puede tener %1 bytes, y los datos de un nodo, %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a path at or below %2, the one that acquire was given.</source>
        <translation>&quot;%1&quot; no es %2, la ruta que recibió acquire, ni está bajo ella.</translation>
    </message>
    <message>
        <source>The session has expired.</source>
        <translation>La sesión ha expirado.</translation>
    </message>
    <message>
        <source>The server does not permit creating %1.</source>
        <translation>El servidor no permite crear %1.</translation>
    </message>
    <message>
        <source>no such file, nor a written recipe that comes with Lockscope (%1).</source>
        <translation>no existe ese archivo, ni es una receta escrita incluida en Lockscope (%1).</translation>
    </message>
    <message>
        <source>a script may have at most 64 KiB.</source>
        <translation>un script puede tener como máximo 64 KiB.</translation>
    </message>
    <message>
        <source>Herd against queue, 2 to 200 clients</source>
        <translation>Manada frente a cola, de 2 a 200 clientes</translation>
    </message>
    <message>
        <source>Read/write lock against mutex, by the share of readers</source>
        <translation>Bloqueo de lectura/escritura frente a mutex, según la proporción de lectores</translation>
    </message>
    <message>
        <source>Written recipes against the library&apos;s</source>
        <translation>Recetas escritas frente a las de la biblioteca</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a value from %2 to %3.</source>
        <translation>&quot;%1&quot; no es un valor entre %2 y %3.</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>Clientes</translation>
    </message>
    <message>
        <source>Hold time (ms)</source>
        <translation>Retención (ms)</translation>
    </message>
    <message>
        <source>Readers (%)</source>
        <translation>Lectores (%)</translation>
    </message>
    <message>
        <source>An experiment needs a recipe, and values for what it varies.</source>
        <translation>Un experimento necesita una receta y valores para lo que varía.</translation>
    </message>
    <message>
        <source>An experiment may have at most %1 runs.</source>
        <translation>Un experimento puede tener como máximo %1 ejecuciones.</translation>
    </message>
    <message>
        <source>Each run must last 100ms or more.</source>
        <translation>Cada ejecución debe durar 100ms o más.</translation>
    </message>
    <message>
        <source>Throughput (grants/s)</source>
        <translation>Rendimiento (concesiones/s)</translation>
    </message>
    <message>
        <source>99% wait (ms)</source>
        <translation>Espera 99% (ms)</translation>
    </message>
    <message>
        <source>Wake-ups per grant</source>
        <translation>Despertares por concesión</translation>
    </message>
    <message>
        <source>%1, run %2</source>
        <translation>%1, ejecución %2</translation>
    </message>
    <message>
        <source>Wait, 99th percentile</source>
        <translation>Espera, percentil 99</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Escenario</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Receta</translation>
    </message>
    <message>
        <source>Ran for</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Grants</source>
        <translation>Concesiones</translation>
    </message>
    <message>
        <source>Grants a second</source>
        <translation>Concesiones por segundo</translation>
    </message>
    <message>
        <source>Requests per grant</source>
        <translation>Peticiones por concesión</translation>
    </message>
    <message>
        <source>Wait, median</source>
        <translation>Espera, mediana</translation>
    </message>
    <message>
        <source>Wait, 90th percentile</source>
        <translation>Espera, percentil 90</translation>
    </message>
    <message>
        <source>Wait, longest</source>
        <translation>Espera, máxima</translation>
    </message>
    <message>
        <source>Hold, median</source>
        <translation>Retención, mediana</translation>
    </message>
    <message>
        <source>Hold, 99th percentile</source>
        <translation>Retención, percentil 99</translation>
    </message>
    <message>
        <source>Mean queue length</source>
        <translation>Longitud media de la cola</translation>
    </message>
    <message>
        <source>Fairness (1 is even)</source>
        <translation>Equidad (1 es total)</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Fallos</translation>
    </message>
    <message>
        <source>Interrupted attempts</source>
        <translation>Intentos interrumpidos</translation>
    </message>
    <message>
        <source>Violations</source>
        <translation>Violaciones</translation>
    </message>
    <message>
        <source>Orphans</source>
        <translation>Huérfanos</translation>
    </message>
    <message>
        <source>Stale holders</source>
        <translation>Titulares obsoletos</translation>
    </message>
    <message>
        <source>Stale writes refused</source>
        <translation>Escrituras obsoletas rechazadas</translation>
    </message>
    <message>
        <source>Lost updates</source>
        <translation>Actualizaciones perdidas</translation>
    </message>
    <message>
        <source>Stock left</source>
        <translation>Existencias restantes</translation>
    </message>
    <message>
        <source>The waits have settled</source>
        <translation>Las esperas se han estabilizado</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>This machine cannot run so many clients: %1.</source>
        <translation>Esta máquina no puede ejecutar tantos clientes: %1.</translation>
    </message>
    <message>
        <source>resumed</source>
        <translation>reanudado</translation>
    </message>
    <message>
        <source>healed</source>
        <translation>reparado</translation>
    </message>
    <message>
        <source>Server %1, the leader, killed</source>
        <translation>Servidor %1, el líder, derribado</translation>
    </message>
    <message>
        <source>Server %1, a follower, killed</source>
        <translation>Servidor %1, un seguidor, derribado</translation>
    </message>
    <message>
        <source>Server %1 restarted</source>
        <translation>Servidor %1 reiniciado</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>Caída</translation>
    </message>
    <message>
        <source>Hang</source>
        <translation>Colgar</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Congelar</translation>
    </message>
    <message>
        <source>Cut network</source>
        <translation>Cortar red</translation>
    </message>
    <message>
        <source>Add latency</source>
        <translation>Añadir latencia</translation>
    </message>
    <message>
        <source>Lose a reply</source>
        <translation>Perder respuesta</translation>
    </message>
    <message>
        <source>Force release</source>
        <translation>Liberación forzada</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Reparar</translation>
    </message>
    <message>
        <source>Kill leader</source>
        <translation>Derribar líder</translation>
    </message>
    <message>
        <source>Kill follower</source>
        <translation>Derribar seguidor</translation>
    </message>
    <message>
        <source>Restart servers</source>
        <translation>Reiniciar servidores</translation>
    </message>
    <message>
        <source>There is no recipe &quot;%1&quot;. Name a script&apos;s file, or one of: %2.</source>
        <translation>No existe la receta &quot;%1&quot;. Indica el archivo de un script o una de estas: %2.</translation>
    </message>
    <message>
        <source>A client with a written recipe takes one lock.</source>
        <translation>Un cliente con una receta escrita toma un solo bloqueo.</translation>
    </message>
    <message>
        <source>A client cannot take %1 twice.</source>
        <translation>Un cliente no puede tomar %1 dos veces.</translation>
    </message>
    <message>
        <source>All clients of %1 must use one recipe, with one number of leases.</source>
        <translation>Todos los clientes de %1 deben usar la misma receta, con el mismo número de permisos.</translation>
    </message>
    <message>
        <source>A scenario has from 1 to %1 clients in all.</source>
        <translation>Un escenario tiene de 1 a %1 clientes en total.</translation>
    </message>
    <message>
        <source>with the lock</source>
        <translation>con bloqueo</translation>
    </message>
    <message>
        <source>no lock</source>
        <translation>sin bloqueo</translation>
    </message>
    <message numerus="yes">
        <source>%n client(s)</source>
        <translation>
            <numerusform>%n cliente</numerusform>
            <numerusform>%n clientes</numerusform>
        </translation>
    </message>
    <message>
        <source>hold %1</source>
        <translation>retención %1</translation>
    </message>
    <message>
        <source>think %1</source>
        <translation>pausa %1</translation>
    </message>
    <message>
        <source>%1% readers</source>
        <translation>%1% de lectores</translation>
    </message>
    <message numerus="yes">
        <source>%n session(s)</source>
        <translation>
            <numerusform>%n sesión</numerusform>
            <numerusform>%n sesiones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lease(s)</source>
        <translation>
            <numerusform>%n permiso</numerusform>
            <numerusform>%n permisos</numerusform>
        </translation>
    </message>
    <message>
        <source>fencing</source>
        <translation>con fencing</translation>
    </message>
    <message>
        <source>no fencing</source>
        <translation>sin fencing</translation>
    </message>
    <message numerus="yes">
        <source>%n server(s)</source>
        <translation>
            <numerusform>%n servidor</numerusform>
            <numerusform>%n servidores</numerusform>
        </translation>
    </message>
    <message>
        <source>no faults</source>
        <translation>sin fallos</translation>
    </message>
    <message>
        <source>with faults</source>
        <translation>con fallos</translation>
    </message>
    <message>
        <source>must not be shorter than &quot;%1&quot;.</source>
        <translation>no debe ser menor que &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>expected 1 to 60 characters.</source>
        <translation>se esperaban de 1 a 60 caracteres.</translation>
    </message>
    <message>
        <source>a client takes at most 10 locks.</source>
        <translation>un cliente toma como máximo 10 bloqueos.</translation>
    </message>
    <message>
        <source>give either &quot;at&quot; or &quot;every&quot;.</source>
        <translation>indica &quot;at&quot; o &quot;every&quot;, solo uno.</translation>
    </message>
    <message>
        <source>expected at least 10ms.</source>
        <translation>se esperaba al menos 10ms.</translation>
    </message>
    <message>
        <source>no such file, nor a built-in scenario (%1).</source>
        <translation>no existe ese archivo, ni es un escenario incluido (%1).</translation>
    </message>
    <message>
        <source>expected 100ms to 24h.</source>
        <translation>se esperaba de 100ms a 24h.</translation>
    </message>
    <message>
        <source>expected 1 or 3.</source>
        <translation>se esperaba 1 o 3.</translation>
    </message>
    <message>
        <source>Over TLS, SASL or SSH, the only faults are hang and force-release. Run this scenario in the sandbox.</source>
        <translation>Con TLS, SASL o SSH, los únicos fallos son hang y force-release. Ejecuta este escenario en el entorno de pruebas.</translation>
    </message>
    <message>
        <source>The server took %1 of this run&apos;s connections and refuses more. Its maxClientCnxns setting, 60 by default, is the likely cause. Let the clients share sessions, or raise it.</source>
        <translation>El servidor aceptó %1 de las conexiones de esta ejecución y no admite más. La causa probable es su ajuste maxClientCnxns, 60 por defecto. Auméntalo o haz que los clientes compartan sesiones.</translation>
    </message>
    <message>
        <source>The server at %1 no longer accepts connections. If it still runs, its maxClientCnxns setting is the likely cause.</source>
        <translation>El servidor en %1 ya no acepta conexiones. Si sigue en marcha, la causa probable es su ajuste maxClientCnxns.</translation>
    </message>
    <message>
        <source>The recipe %1 has no readers.</source>
        <translation>La receta %1 no tiene lectores.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Speed: %1%</source>
        <translation>Velocidad: %1%</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Conectando</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Inactivo</translation>
    </message>
    <message>
        <source>Thinking</source>
        <translation>Pensando</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>Caído</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminado</translation>
    </message>
    <message>
        <source>lost update: it wrote %1 over a stock that it had not seen</source>
        <translation>actualización perdida: escribió %1 sobre unas existencias que no había visto</translation>
    </message>
    <message>
        <source>lost the lock</source>
        <translation>perdió el bloqueo</translation>
    </message>
    <message>
        <source>SSH asks</source>
        <translation>SSH pregunta</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Trust this host</source>
        <translation>Confiar en este host</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Export as SVG or PNG</source>
        <translation>Exportar como SVG o PNG</translation>
    </message>
    <message>
        <source>The System&apos;s Language</source>
        <translation>Idioma del sistema</translation>
    </message>
    <message>
        <source>%1 belongs to the profile %2, which is marked read-only. Allow changes all the same?</source>
        <translation>%1 pertenece al perfil %2, marcado como de solo lectura. ¿Permitir cambios de todos modos?</translation>
    </message>
    <message>
        <source>Allow changes there</source>
        <translation>Permitir cambios ahí</translation>
    </message>
    <message>
        <source>a quotation mark is not closed.</source>
        <translation>hay unas comillas sin cerrar.</translation>
    </message>
    <message>
        <source>The password of %1 is needed.</source>
        <translation>Se necesita la contraseña de %1.</translation>
    </message>
    <message>
        <source>An SSH configuration needs an SSH host.</source>
        <translation>Una configuración SSH necesita un host SSH.</translation>
    </message>
    <message>
        <source>a path is not valid.</source>
        <translation>una ruta no es válida.</translation>
    </message>
    <message>
        <source>the script was stopped because this call could run for too long. Use a simpler pattern, or a shorter text or list.</source>
        <translation>el script se detuvo porque esta llamada podría tardar demasiado. Usa un patrón más simple, o un texto o una lista más cortos.</translation>
    </message>
    <message>
        <source>never two inside with live sessions</source>
        <translation>nunca dos dentro con sesiones vivas</translation>
    </message>
    <message>
        <source>no node left behind</source>
        <translation>ningún nodo abandonado</translation>
    </message>
    <message>
        <source>%1 receives: %2</source>
        <translation>%1 recibe: %2</translation>
    </message>
    <message>
        <source>Two libraries share this path (%1). That is safe only if each waits for the other&apos;s nodes.</source>
        <translation>Dos bibliotecas comparten esta ruta (%1). Solo es seguro si cada una espera a los nodos de la otra.</translation>
    </message>
    <message>
        <source>Check the clients&apos; settings. In kazoo, the setting is extra_lock_patterns.</source>
        <translation>Compruebe los ajustes de los clientes. En kazoo, el ajuste es extra_lock_patterns.</translation>
    </message>
    <message>
        <source>%1 came while a client of another library had the lock. Unless it was set up to wait for such clients, both held at once.</source>
        <translation>%1 llegó mientras un cliente de otra biblioteca tenía el bloqueo. Salvo que estuviera configurado para esperar a esos clientes, ambos lo tuvieron a la vez.</translation>
    </message>
    <message>
        <source>What happened from %1 on is unconfirmed: a server logs a write before the ensemble has agreed on it.</source>
        <translation>Lo ocurrido desde %1 está sin confirmar: un servidor registra una escritura antes de que el clúster la haya acordado.</translation>
    </message>
    <message>
        <source>%1 is passed over, because its entries do not belong with the other logs.</source>
        <translation>Se omite %1, porque sus entradas no corresponden a los demás registros.</translation>
    </message>
    <message>
        <source>The leader&apos;s clock stepped back at %1. Until the next change of leader, times are given %2 later than the log has them.</source>
        <translation>El reloj del líder retrocedió en %1. Hasta el siguiente cambio de líder, las horas se indican %2 más tarde que en el registro.</translation>
    </message>
    <message>
        <source>ClickHouse Keeper&apos;s own files are not supported. To keep a history of its locks, record them with &quot;lockctl serve --record&quot;.</source>
        <translation>Los archivos propios de ClickHouse Keeper no son compatibles. Para guardar un historial de sus bloqueos, grábalos con &quot;lockctl serve --record&quot;.</translation>
    </message>
    <message>
        <source>Possibly old: this server has lost its quorum and is in read-only mode.</source>
        <translation>Quizá desactualizado: este servidor ha perdido el cuórum y está en modo de solo lectura.</translation>
    </message>
    <message>
        <source>its %1 has a ${…} reference, which only Java can resolve. Write the value itself.</source>
        <translation>su %1 tiene una referencia ${…}, que solo Java puede resolver. Escriba el valor mismo.</translation>
    </message>
    <message>
        <source>this is a server&apos;s zoo.cfg, and a client&apos;s properties are needed. Name the servers and the TLS files instead.</source>
        <translation>es el zoo.cfg de un servidor, y hacen falta las propiedades de un cliente. Indique en su lugar los servidores y los archivos TLS.</translation>
    </message>
    <message>
        <source>%1 is a reference such as ${file:…}, which only Kafka can resolve.</source>
        <translation>%1 es una referencia como ${file:…}, que solo Kafka puede resolver.</translation>
    </message>
    <message>
        <source>Kerberos service</source>
        <translation>Servicio Kerberos</translation>
    </message>
    <message>
        <source>The first part of the servers&apos; principal; default zookeeper</source>
        <translation>Primera parte del principal de los servidores; por defecto zookeeper</translation>
    </message>
    <message>
        <source>%1 stays, because a waiter behind it cannot be removed and would be granted the lock.</source>
        <translation>%1 se queda, porque un cliente que espera detrás no se puede quitar y obtendría el bloqueo.</translation>
    </message>
    <message numerus="yes">
        <source>%n lock(s) could not be read in full, so the session may have more nodes.</source>
        <translation>
            <numerusform>%n bloqueo no se pudo leer por completo, así que la sesión puede tener más nodos.</numerusform>
            <numerusform>%n bloqueos no se pudieron leer por completo, así que la sesión puede tener más nodos.</numerusform>
        </translation>
    </message>
    <message>
        <source>it has no section &quot;%1&quot;.</source>
        <translation>no tiene la sección &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>its section &quot;%1&quot; has neither a username nor Krb5LoginModule.</source>
        <translation>su sección &quot;%1&quot; no tiene ni username ni Krb5LoginModule.</translation>
    </message>
    <message>
        <source>its section &quot;%1&quot; is not closed.</source>
        <translation>su sección &quot;%1&quot; no está cerrada.</translation>
    </message>
    <message>
        <source>%1 has no zookeeper.connect, so name the servers.</source>
        <translation>%1 no tiene zookeeper.connect, así que indique los servidores.</translation>
    </message>
    <message>
        <source>never more inside than there are leases</source>
        <translation>nunca más clientes dentro que permisos</translation>
    </message>
    <message>
        <source>The database refuses %1&apos;s write</source>
        <translation>La base de datos rechaza la escritura de %1</translation>
    </message>
    <message>
        <source>The server removes an empty container</source>
        <translation>El servidor elimina un contenedor vacío</translation>
    </message>
    <message>
        <source>%1 holds more leases than there are.</source>
        <translation>%1 tiene más permisos de los que existen.</translation>
    </message>
    <message>
        <source>expected {sequence}, {owner} and {lock} once each at most.</source>
        <translation>se esperaban {sequence}, {owner} y {lock} como mucho una vez cada uno.</translation>
    </message>
    <message>
        <source>%1 probably holds, beside a client of another library</source>
        <translation>%1 probablemente tiene el bloqueo, junto a un cliente de otra biblioteca</translation>
    </message>
    <message>
        <source>The server refused permission to read: this identity has no access.</source>
        <translation>El servidor denegó el permiso de lectura: esta identidad no tiene acceso.</translation>
    </message>
    <message>
        <source>The server refused permission to read. Use --user.</source>
        <translation>El servidor denegó el permiso de lectura. Use --user.</translation>
    </message>
    <message>
        <source>The server refused %1 permission to read. The password is wrong, or this user has no access.</source>
        <translation>El servidor denegó a %1 el permiso de lectura. La contraseña es incorrecta, o este usuario no tiene acceso.</translation>
    </message>
    <message>
        <source>Nothing was deleted.</source>
        <translation>No se borró nada.</translation>
    </message>
    <message>
        <source>The node&apos;s parent is too large to read.</source>
        <translation>El padre del nodo es demasiado grande para leerlo.</translation>
    </message>
    <message>
        <source>The server hides this node&apos;s czxid, so it cannot be compared.</source>
        <translation>El servidor oculta el czxid de este nodo, así que no se puede comparar.</translation>
    </message>
    <message>
        <source>The node&apos;s czxid is %1, so it is not the one that you named.</source>
        <translation>El czxid del nodo es %1, así que no es el que usted indicó.</translation>
    </message>
    <message>
        <source>The connection is down.</source>
        <translation>La conexión está caída.</translation>
    </message>
    <message>
        <source>The locks have not been read yet.</source>
        <translation>Aún no se han leído los bloqueos.</translation>
    </message>
    <message>
        <source>The picture is current.</source>
        <translation>La imagen está al día.</translation>
    </message>
    <message>
        <source>Still trying.</source>
        <translation>Se sigue intentando.</translation>
    </message>
    <message>
        <source>%1 does not exist. It is watched in case it appears.</source>
        <translation>%1 no existe. Se vigila por si aparece.</translation>
    </message>
    <message>
        <source>Recording again.</source>
        <translation>Grabando de nuevo.</translation>
    </message>
    <message>
        <source>The recording %1 is damaged at its beginning, so nothing in it can be read.</source>
        <translation>La grabación %1 está dañada desde el principio, así que no se puede leer nada de ella.</translation>
    </message>
    <message>
        <source>If the guess is right, it is now with %1.</source>
        <translation>Si la suposición es correcta, ahora lo tiene %1.</translation>
    </message>
    <message>
        <source>say which data means that the lock is held.</source>
        <translation>indica qué datos significan que el bloqueo está tomado.</translation>
    </message>
    <message numerus="yes">
        <source>%n ephemeral node(s) match(es) no known layout, so there may be other locks: %1.</source>
        <translation>
            <numerusform>%n nodo efímero no coincide con ninguna estructura conocida, así que puede haber otros bloqueos: %1.</numerusform>
            <numerusform>%n nodos efímeros no coinciden con ninguna estructura conocida, así que puede haber otros bloqueos: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The session %1 has %2 ephemeral nodes that are not locks, such as %3.</source>
        <translation>La sesión %1 tiene %2 nodos efímeros que no son bloqueos, como %3.</translation>
    </message>
    <message>
        <source>Nodes pile up</source>
        <translation>Nodos acumulados</translation>
    </message>
    <message>
        <source>If the number grows, the client leaks nodes. They go when it restarts.</source>
        <translation>Si el número crece, el cliente tiene una fuga de nodos. Desaparecen cuando se reinicia.</translation>
    </message>
    <message>
        <source>This lock is kept in the node&apos;s data, so nothing is deleted.</source>
        <translation>Este bloqueo se guarda en los datos del nodo, así que no se borra nada.</translation>
    </message>
    <message>
        <source>Not known, because this queue is a guess. In some home-made locks, the client behind a removed waiter enters beside the holder.</source>
        <translation>No se sabe, porque esta cola es una suposición. En algunos bloqueos caseros, el cliente que va tras el que se quita entra junto al titular.</translation>
    </message>
    <message>
        <source>Not known, because this queue is a guess.</source>
        <translation>No se sabe, porque esta cola es una suposición.</translation>
    </message>
    <message>
        <source>%1 is not a lock node of any known layout, so nothing is deleted. Name a contender as status lists it.</source>
        <translation>%1 no es un nodo de bloqueo de ninguna estructura conocida, así que no se borra nada. Indica un contendiente tal como lo muestra status.</translation>
    </message>
    <message>
        <source>If this node is itself a lock, set its dialect to exclusive.</source>
        <translation>Si este nodo es en sí un bloqueo, pon su dialecto en exclusive.</translation>
    </message>
    <message>
        <source>Empty parents removed: %1.</source>
        <translation>Padres vacíos eliminados: %1.</translation>
    </message>
    <message>
        <source>Left, because they were used meanwhile: %1.</source>
        <translation>Se quedan, porque se usaron entretanto: %1.</translation>
    </message>
    <message>
        <source>Refused by the server: %1.</source>
        <translation>Rechazados por el servidor: %1.</translation>
    </message>
    <message>
        <source>It stopped early.</source>
        <translation>Se detuvo antes de terminar.</translation>
    </message>
    <message>
        <source>Empty parents below %1 that have been idle for %2: %3.</source>
        <translation>Padres vacíos bajo %1 que llevan %2 sin usarse: %3.</translation>
    </message>
    <message>
        <source>Such as %1</source>
        <translation>Como %1</translation>
    </message>
    <message>
        <source>They are in %1 folders.</source>
        <translation>Están en %1 carpetas.</translation>
    </message>
    <message>
        <source>Left, because nothing proves that they have been idle for that long: %1.</source>
        <translation>Se quedan, porque nada prueba que lleven tanto tiempo sin usarse: %1.</translation>
    </message>
    <message>
        <source>Left, because a known system needs them or a rule ignores them: %1.</source>
        <translation>Se quedan, porque un sistema conocido los necesita o una regla los ignora: %1.</translation>
    </message>
    <message>
        <source>Paths that could not be read: %1.</source>
        <translation>Rutas que no se pudieron leer: %1.</translation>
    </message>
    <message>
        <source>A kazoo Lock object creates its path only once. One that a process has kept since its last use fails at its next acquire. Curator creates the path again.</source>
        <translation>Un objeto Lock de kazoo crea su ruta una sola vez. Si un proceso lo conserva desde su último uso, falla en su siguiente adquisición. Curator crea la ruta de nuevo.</translation>
    </message>
    <message>
        <source>An empty lock parent looks like any other folder that has been emptied, so name a path that has only locks. A removed parent loses its ACL, and its numbers start again at 0.</source>
        <translation>El padre vacío de un bloqueo es igual que cualquier otra carpeta vaciada, así que indica una ruta que solo tenga bloqueos. Un padre eliminado pierde su ACL, y sus números vuelven a empezar en 0.</translation>
    </message>
    <message numerus="yes">
        <source>Keeping out removed %n more node(s).</source>
        <translation>
            <numerusform>La exclusión eliminó %n nodo más.</numerusform>
            <numerusform>La exclusión eliminó %n nodos más.</numerusform>
        </translation>
    </message>
    <message>
        <source>It has stopped, because the session seems to have ended.</source>
        <translation>Se ha detenido, porque la sesión parece haber terminado.</translation>
    </message>
    <message>
        <source>It has stopped, so a process that is still running can take locks again.</source>
        <translation>Se ha detenido, así que un proceso que siga en ejecución puede volver a tomar bloqueos.</translation>
    </message>
    <message>
        <source>Keeping out does not stop the process. It gets a free lock before its node can be removed, and may then work beside the next holder.</source>
        <translation>La exclusión no detiene el proceso. Obtiene un bloqueo libre antes de que se pueda eliminar su nodo, y entonces puede trabajar junto al siguiente titular.</translation>
    </message>
    <message>
        <source>They do no harm, but take up the servers&apos; memory. Remove them with Clean Up, or with lockctl clean.</source>
        <translation>No hacen daño, pero ocupan memoria de los servidores. Elimínalas con Limpiar, o con lockctl clean.</translation>
    </message>
    <message>
        <source>%1 in %2 (%3)</source>
        <translation>%1 en %2 (%3)</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) came back: %1. The process is still running, and must be stopped for the release to last.</source>
        <translation>
            <numerusform>Ha vuelto %n nodo: %1. El proceso sigue en ejecución, y hay que detenerlo para que la liberación dure.</numerusform>
            <numerusform>Han vuelto %n nodos: %1. El proceso sigue en ejecución, y hay que detenerlo para que la liberación dure.</numerusform>
        </translation>
    </message>
    <message>
        <source>Several owners share the session %1: %2. To free only one of them, release by owner.</source>
        <translation>Varios propietarios comparten la sesión %1: %2. Para liberar solo uno, libera por propietario.</translation>
    </message>
    <message>
        <source>The same sessions keep their other nodes in these locks: %1.</source>
        <translation>Las mismas sesiones conservan sus otros nodos en estos bloqueos: %1.</translation>
    </message>
    <message>
        <source>Their registrations and other nodes that are not locks stay: %1.</source>
        <translation>Sus registros y otros nodos que no son bloqueos se quedan: %1.</translation>
    </message>
    <message>
        <source>Unpacked from gzip:</source>
        <translation>Descomprimido de gzip:</translation>
    </message>
    <message>
        <source>The first MiB, unpacked from gzip:</source>
        <translation>El primer MiB, descomprimido de gzip:</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Creado</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Escrito</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>Hijos</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message numerus="yes">
        <source>%n byte(s)</source>
        <translation>
            <numerusform>%n byte</numerusform>
            <numerusform>%n bytes</numerusform>
        </translation>
    </message>
    <message>
        <source>ACL</source>
        <translation>ACL</translation>
    </message>
    <message>
        <source>The server refuses permission to read the data.</source>
        <translation>El servidor niega el permiso para leer los datos.</translation>
    </message>
    <message>
        <source>ephemeral</source>
        <translation>efímero</translation>
    </message>
    <message>
        <source>The listing of %1 takes %2 kB. A Java client with default settings reads at most 1 MB, and loses its connection if it lists this path.</source>
        <translation>El listado de %1 ocupa %2 kB. Un cliente Java con los ajustes por defecto lee como mucho 1 MB, y pierde su conexión si lista esta ruta.</translation>
    </message>
    <message>
        <source>The listing of %1 takes %2 kB, which is near the 1 MB that a Java client with default settings can read.</source>
        <translation>El listado de %1 ocupa %2 kB, cerca del 1 MB que puede leer un cliente Java con los ajustes por defecto.</translation>
    </message>
    <message>
        <source>A server does not tell its clients&apos; addresses: no AdminServer answered on port %1. Check its settings admin.enableServer and admin.serverPort.</source>
        <translation>Un servidor no da las direcciones de sus clientes: ningún AdminServer respondió en el puerto %1. Revisa sus ajustes admin.enableServer y admin.serverPort.</translation>
    </message>
    <message>
        <source>A server does not tell its clients&apos; addresses. Add cons to its setting 4lw.commands.whitelist, or give its AdminServer&apos;s port (--admin-port), which is 8080 by default.</source>
        <translation>Un servidor no da las direcciones de sus clientes. Añade cons a su ajuste 4lw.commands.whitelist, o indica el puerto de su AdminServer (--admin-port), que es 8080 por defecto.</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Servidor</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Función</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latencia</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>Conexiones</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>not serving</source>
        <translation>sin servicio</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>no responde</translation>
    </message>
    <message>
        <source>No server answers.</source>
        <translation>Ningún servidor responde.</translation>
    </message>
    <message>
        <source>There is no quorum: no server that answers is part of one.</source>
        <translation>No hay cuórum: ningún servidor que responde forma parte de uno.</translation>
    </message>
    <message>
        <source>This is a single server, with nothing to take over if it fails.</source>
        <translation>Es un único servidor, sin otro que lo releve si falla.</translation>
    </message>
    <message>
        <source>%1 of %2 voting servers are seen to serve.</source>
        <translation>Se ve dar servicio a %1 de %2 servidores con voto.</translation>
    </message>
    <message>
        <source>The quorum is at risk: one more failure stops the ensemble.</source>
        <translation>El cuórum está en riesgo: un fallo más detiene el clúster.</translation>
    </message>
    <message>
        <source>The others were not asked. Name all the servers to see whether the quorum is at risk.</source>
        <translation>No se preguntó a los demás. Indica todos los servidores para ver si el cuórum está en riesgo.</translation>
    </message>
    <message>
        <source>%1 had too few turns in this period to measure its load.</source>
        <translation>%1 tuvo muy pocos turnos en este periodo para medir su carga.</translation>
    </message>
    <message>
        <source>The waiters of %1 cannot be seen, so its load cannot be measured.</source>
        <translation>No se ve quién espera en %1, así que no se puede medir su carga.</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln lock(s))</source>
        <translation>
            <numerusform>%1 (%Ln bloqueo)</numerusform>
            <numerusform>%1 (%Ln bloqueos)</numerusform>
        </translation>
    </message>
    <message>
        <source>It is busy %1 of the time, but its waiters cannot be seen, so its cost is not known.</source>
        <translation>Está ocupado el %1 del tiempo, pero no se ve quién espera, así que se desconoce su coste.</translation>
    </message>
    <message>
        <source>Nobody had to wait.</source>
        <translation>Nadie tuvo que esperar.</translation>
    </message>
    <message>
        <source>Nobody held it during %1 of the waiting.</source>
        <translation>Nadie lo tenía durante el %1 de la espera.</translation>
    </message>
    <message>
        <source>One hold by %1, of %2 until %3, caused %4 of the waiting.</source>
        <translation>Una sola retención de %1, de %2 hasta las %3, causó el %4 de la espera.</translation>
    </message>
    <message>
        <source>%1 holds it %2 of the time, and causes %3 of the waiting.</source>
        <translation>%1 lo retiene el %2 del tiempo y causa el %3 de la espera.</translation>
    </message>
    <message>
        <source>%1 causes %2 of the waiting in this family.</source>
        <translation>%1 causa el %2 de la espera en esta familia.</translation>
    </message>
    <message>
        <source>It is busy %1 of the time, so any more load will only queue.</source>
        <translation>Está ocupado el %1 del tiempo, así que más carga solo alargará la cola.</translation>
    </message>
    <message>
        <source>The waiting is spread over the family, whose locks are busy %1 of the time.</source>
        <translation>La espera se reparte por la familia, cuyos bloqueos están ocupados el %1 del tiempo.</translation>
    </message>
    <message numerus="yes">
        <source>It is busy %1 of the time, and its queue grew to %Ln client(s).</source>
        <translation>
            <numerusform>Está ocupado el %1 del tiempo y su cola llegó a %Ln cliente.</numerusform>
            <numerusform>Está ocupado el %1 del tiempo y su cola llegó a %Ln clientes.</numerusform>
        </translation>
    </message>
    <message>
        <source>From %1 to %2, clients waited %3 in all.</source>
        <translation>De %1 a %2, los clientes esperaron %3 en total.</translation>
    </message>
    <message>
        <source>Gaps of %1 are left out.</source>
        <translation>Se omiten lagunas de %1.</translation>
    </message>
    <message numerus="yes">
        <source>The waiters of %Ln lock(s) cannot be seen.</source>
        <translation>
            <numerusform>No se ve quién espera en %Ln bloqueo.</numerusform>
            <numerusform>No se ve quién espera en %Ln bloqueos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Total wait</source>
        <translation>Espera total</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Parte</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>Ocupado</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Abandonos</translation>
    </message>
    <message>
        <source>Median wait</source>
        <translation>Espera mediana</translation>
    </message>
    <message>
        <source>99% wait</source>
        <translation>Espera 99%</translation>
    </message>
    <message>
        <source>Waiting caused</source>
        <translation>Espera causada</translation>
    </message>
    <message>
        <source>Own waiting</source>
        <translation>Espera propia</translation>
    </message>
    <message>
        <source>Mean queue before</source>
        <translation>Cola media antes</translation>
    </message>
    <message>
        <source>Mean queue after</source>
        <translation>Cola media después</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nuevo</translation>
    </message>
    <message>
        <source>Contention</source>
        <translation>Contención</translation>
    </message>
    <message>
        <source>Compared with another period</source>
        <translation>Comparación con otro periodo</translation>
    </message>
    <message>
        <source>expected one number, not a list.</source>
        <translation>se esperaba un número, no una lista.</translation>
    </message>
    <message>
        <source>expected a number from %1 to %2.</source>
        <translation>se esperaba un número de %1 a %2.</translation>
    </message>
    <message>
        <source>Shards</source>
        <translation>Fragmentos</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>Remedio</translation>
    </message>
    <message>
        <source>Median wait (ms)</source>
        <translation>Espera mediana (ms)</translation>
    </message>
    <message>
        <source>Only a client that takes one lock can have shards.</source>
        <translation>Solo un cliente que toma un único bloqueo puede tener fragmentos.</translation>
    </message>
    <message>
        <source>A lock has at most %1 shards, and clients times shards is at most %2.</source>
        <translation>Un bloqueo tiene como máximo %1 fragmentos, y clientes por fragmentos no puede pasar de %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n shard(s)</source>
        <translation>
            <numerusform>%n fragmento</numerusform>
            <numerusform>%n fragmentos</numerusform>
        </translation>
    </message>
    <message>
        <source>expected at most %1 numbers.</source>
        <translation>se esperaban como máximo %1 números.</translation>
    </message>
    <message>
        <source>This scenario repeats the load of a real lock, so it runs only in the sandbox.</source>
        <translation>Este escenario repite la carga de un bloqueo real, así que solo se ejecuta en el entorno de pruebas.</translation>
    </message>
    <message>
        <source>The load that was measured from %1 to %2.</source>
        <translation>La carga medida de %1 a %2.</translation>
    </message>
    <message>
        <source>%1 has %2 clients, and a scenario can have %3.</source>
        <translation>%1 tiene %2 clientes, y un escenario admite %3.</translation>
    </message>
    <message>
        <source>Unchanged, the scenario gives %1 grants a second and a median wait of %2. Measured were %3 and %4.</source>
        <translation>Sin cambios, el escenario da %1 concesiones por segundo y una espera mediana de %2. Se midieron %3 y %4.</translation>
    </message>
    <message>
        <source>That is a close match.</source>
        <translation>La coincidencia es buena.</translation>
    </message>
    <message>
        <source>That is a poor match, so do not rely on its predictions. A period of steady load may match better.</source>
        <translation>La coincidencia es mala, así que sus predicciones no son fiables. Un periodo de carga estable puede coincidir mejor.</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>Tal como está</translation>
    </message>
    <message>
        <source>Holds half as long</source>
        <translation>Retenciones a la mitad</translation>
    </message>
    <message>
        <source>Without %1</source>
        <translation>Sin %1</translation>
    </message>
    <message>
        <source>A client gives up again and again, while others take this lock.</source>
        <translation>Un cliente desiste una y otra vez, mientras otros toman este bloqueo.</translation>
    </message>
    <message numerus="yes">
        <source>%n client(s) wait(s), the first for %1, although the holder is not stuck.</source>
        <translation>
            <numerusform>Espera %n cliente, desde hace %1, aunque el titular no está atascado.</numerusform>
            <numerusform>Esperan %n clientes, el primero desde hace %1, aunque el titular no está atascado.</numerusform>
        </translation>
    </message>
    <message>
        <source>Starved</source>
        <translation>Inanición</translation>
    </message>
    <message>
        <source>Overloaded</source>
        <translation>Sobrecargado</translation>
    </message>
    <message>
        <source>Let it wait for longer, so that it keeps its place in the queue, or shorten the others&apos; holds.</source>
        <translation>Deja que espere más, para que conserve su puesto en la cola, o acorta las retenciones de los demás.</translation>
    </message>
    <message>
        <source>Releasing the holder does not help. Shorten the holds, or split the lock by key.</source>
        <translation>Liberar al titular no ayuda. Acorta las retenciones o divide el bloqueo por clave.</translation>
    </message>
    <message>
        <source>an election</source>
        <translation>una elección</translation>
    </message>
    <message>
        <source>holds of up to %1</source>
        <translation>retenciones de hasta %1</translation>
    </message>
    <message>
        <source>waits of up to %1</source>
        <translation>esperas de hasta %1</translation>
    </message>
    <message>
        <source>%1 may be stuck. Who holds it is not known.</source>
        <translation>%1 puede estar atascado. No se sabe quién lo tiene.</translation>
    </message>
    <message>
        <source>%1 may be stuck: it has held %2 for at least %3, and the nodes do not show since when.</source>
        <translation>%1 puede estar atascado: tiene %2 desde hace al menos %3, y los nodos no muestran desde cuándo.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has held %2 for %3 and blocks %n client(s).</source>
        <translation>
            <numerusform>%1 tiene %2 desde hace %3 y detiene a %n cliente.</numerusform>
            <numerusform>%1 tiene %2 desde hace %3 y detiene a %n clientes.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has held %2 for %3.</source>
        <translation>%1 tiene %2 desde hace %3.</translation>
    </message>
    <message>
        <source>Others have tried and left.</source>
        <translation>Otros lo han intentado y se han ido.</translation>
    </message>
    <message numerus="yes">
        <source>%n client(s) of %1</source>
        <translation>
            <numerusform>%n cliente de %1</numerusform>
            <numerusform>%n clientes de %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 have waited for each other for %2, which blocks %n client(s).</source>
        <translation>
            <numerusform>%1 se esperan mutuamente desde hace %2, lo que detiene a %n cliente.</numerusform>
            <numerusform>%1 se esperan mutuamente desde hace %2, lo que detiene a %n clientes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may have waited for each other for %2, which blocks %n client(s).</source>
        <translation>
            <numerusform>Puede que %1 se esperen mutuamente desde hace %2, lo que detiene a %n cliente.</numerusform>
            <numerusform>Puede que %1 se esperen mutuamente desde hace %2, lo que detiene a %n clientes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ensemble down</source>
        <translation>Clúster caído</translation>
    </message>
    <message>
        <source>Deadlock</source>
        <translation>Interbloqueo</translation>
    </message>
    <message>
        <source>Stuck holder</source>
        <translation>Titular atascado</translation>
    </message>
    <message>
        <source>Cannot tell yet</source>
        <translation>Aún no se sabe</translation>
    </message>
    <message>
        <source>Unsafe</source>
        <translation>Inseguro</translation>
    </message>
    <message>
        <source>No leader of the ensemble has answered for %1. The servers have stalled, lost their quorum, or cannot be reached.</source>
        <translation>Ningún líder del clúster responde desde hace %1. Los servidores se han parado, han perdido el quórum o no son accesibles.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has given up on %2 %n time(s) in %3, and has not held it once.</source>
        <translation>
            <numerusform>%1 ha desistido de %2 %n vez en %3, y no lo ha obtenido nunca.</numerusform>
            <numerusform>%1 ha desistido de %2 %n veces en %3, y no lo ha obtenido nunca.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at the ZooKeeper servers and the way to them. Release nothing: no holder is to blame.</source>
        <translation>Revisa los servidores ZooKeeper y la red hasta ellos. No liberes nada: ningún titular tiene la culpa.</translation>
    </message>
    <message>
        <source>Watch it for as long as its threshold. If it changes hands, it is busy and not stuck.</source>
        <translation>Obsérvalo tanto tiempo como su umbral. Si cambia de manos, está ocupado y no atascado.</translation>
    </message>
    <message>
        <source>Stop or release one holder in the cycle. Then make the clients take locks in one order.</source>
        <translation>Detén o libera a un titular del ciclo. Después haz que los clientes tomen los bloqueos en un mismo orden.</translation>
    </message>
    <message>
        <source>Holds: %1</source>
        <translation>Tiene: %1</translation>
    </message>
    <message>
        <source>Held up behind that: %1</source>
        <translation>Detenidos detrás: %1</translation>
    </message>
    <message>
        <source>Sessions: %1</source>
        <translation>Sesiones: %1</translation>
    </message>
    <message>
        <source>This node has gone already.</source>
        <translation>Este nodo ya ha desaparecido.</translation>
    </message>
    <message numerus="yes">
        <source>(%Ln lock(s))</source>
        <translation>
            <numerusform>(%Ln bloqueo)</numerusform>
            <numerusform>(%Ln bloqueos)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lock(s)</source>
        <translation>
            <numerusform>%Ln bloqueo</numerusform>
            <numerusform>%Ln bloqueos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 held</source>
        <translation>%1 en uso</translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s).</source>
        <translation>
            <numerusform>%n problema más.</numerusform>
            <numerusform>%n problemas más.</numerusform>
        </translation>
    </message>
    <message>
        <source>No problem involves these locks now.</source>
        <translation>Ningún problema afecta ahora a estos bloqueos.</translation>
    </message>
    <message>
        <source>Locks in this report: %1. Changed from this window: %2.</source>
        <translation>Bloqueos en este informe: %1. Modificados desde esta ventana: %2.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Not looked at, because the server refuses permission: %1.</source>
        <translation>Sin examinar, porque el servidor deniega el permiso: %1.</translation>
    </message>
    <message>
        <source>Not looked at, because of too many nodes: %1.</source>
        <translation>Sin examinar, por exceso de nodos: %1.</translation>
    </message>
    <message>
        <source>The ensemble has a new leader.</source>
        <translation>El clúster tiene un nuevo líder.</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>De %1 a %2.</translation>
    </message>
    <message>
        <source>From %1 on.</source>
        <translation>Desde %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Leave this holder alone. It waits for another lock, so deal with the root blocker.</source>
        <translation>Deja en paz a este titular. Espera otro bloqueo, así que ocúpate del bloqueador raíz.</translation>
    </message>
    <message>
        <source>An error</source>
        <translation>Un error</translation>
    </message>
    <message>
        <source>wrong node</source>
        <translation>nodo erróneo</translation>
    </message>
    <message>
        <source>on the parent</source>
        <translation>en el padre</translation>
    </message>
    <message>
        <source>no watch</source>
        <translation>sin watch</translation>
    </message>
    <message numerus="yes">
        <source>%n waiter(s) set no watch on the node ahead. Such a client polls, will never wake, or has gone in without the lock.</source>
        <translation>
            <numerusform>%n cliente en espera no tiene un watch en el nodo anterior. Un cliente así sondea, nunca despertará o ha entrado sin el bloqueo.</numerusform>
            <numerusform>%n clientes en espera no tienen un watch en el nodo anterior. Un cliente así sondea, nunca despertará o ha entrado sin el bloqueo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n waiter(s) set a watch on another node than the one ahead. Such a client wakes too early, or too late.</source>
        <translation>
            <numerusform>%n cliente en espera tiene un watch en un nodo que no es el anterior. Un cliente así despierta demasiado pronto o demasiado tarde.</numerusform>
            <numerusform>%n clientes en espera tienen un watch en un nodo que no es el anterior. Un cliente así despierta demasiado pronto o demasiado tarde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n waiter(s) set a watch on the parent. Every change wakes every such client.</source>
        <translation>
            <numerusform>%n cliente en espera tiene un watch en el padre. Cada cambio despierta a todos esos clientes.</numerusform>
            <numerusform>%n clientes en espera tienen un watch en el padre. Cada cambio despierta a todos esos clientes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n child(ren)</source>
        <translation>
            <numerusform>%n hijo</numerusform>
            <numerusform>%n hijos</numerusform>
        </translation>
    </message>
    <message>
        <source>NoNode: the parent is missing</source>
        <translation>NoNode: falta el nodo padre</translation>
    </message>
    <message>
        <source>the reply to %1 is lost</source>
        <translation>se pierde la respuesta a %1</translation>
    </message>
    <message>
        <source>opens a session</source>
        <translation>abre una sesión</translation>
    </message>
    <message>
        <source>connects again</source>
        <translation>se vuelve a conectar</translation>
    </message>
    <message>
        <source>the connection breaks</source>
        <translation>se corta la conexión</translation>
    </message>
    <message>
        <source>closes its session</source>
        <translation>cierra su sesión</translation>
    </message>
    <message>
        <source>%1 to read</source>
        <translation>%1 para leer</translation>
    </message>
    <message>
        <source>%1 to write</source>
        <translation>%1 para escribir</translation>
    </message>
    <message>
        <source>The clients ask for the lock in this order: %1.</source>
        <translation>Los clientes piden el bloqueo en este orden: %1.</translation>
    </message>
    <message>
        <source>The sequence numbers are about to reach %1.</source>
        <translation>Los números de secuencia están a punto de llegar a %1.</translation>
    </message>
    <message>
        <source>Four clients ask for the lock at the same moment.</source>
        <translation>Cuatro clientes piden el bloqueo en el mismo instante.</translation>
    </message>
    <message>
        <source>A reader waits for another reader, although no writer is there.</source>
        <translation>Un lector espera a otro lector, aunque no hay ningún escritor.</translation>
    </message>
    <message>
        <source>%1 crashes while it holds, and its session expires.</source>
        <translation>%1 se cae mientras tiene el bloqueo, y su sesión expira.</translation>
    </message>
    <message>
        <source>%1 crashes while it waits, and its session expires.</source>
        <translation>%1 se cae mientras espera, y su sesión expira.</translation>
    </message>
    <message>
        <source>A&apos;s session expires while it holds.</source>
        <translation>La sesión de A expira mientras tiene el bloqueo.</translation>
    </message>
    <message>
        <source>A holder stayed inside after its session had expired, while the next client entered. Curator&apos;s own locks do so too. Say &quot;lost&quot; when the connection is lost, and stop the work.</source>
        <translation>Un titular siguió dentro después de expirar su sesión, mientras entraba el siguiente cliente. Los bloqueos de Curator hacen lo mismo. Escribe «lost» al perder la conexión y detén el trabajo.</translation>
    </message>
    <message>
        <source>B enters. Only then does A release, and C ask for the lock.</source>
        <translation>B entra. Solo entonces A libera y C pide el bloqueo.</translation>
    </message>
    <message>
        <source>B asks for the free lock. One of its requests is held back, while A asks.</source>
        <translation>B pide el bloqueo libre. Una de sus peticiones se retiene mientras A lo pide.</translation>
    </message>
    <message>
        <source>A holds, and B asks for the lock. One of B&apos;s requests is held back until A has released.</source>
        <translation>A tiene el bloqueo y B lo pide. Una petición de B se retiene hasta que A lo libera.</translation>
    </message>
    <message>
        <source>A holds and B waits. A releases. One of B&apos;s next requests is held back, while A asks again.</source>
        <translation>A tiene el bloqueo y B espera. A lo libera. Una de las siguientes peticiones de B se retiene mientras A lo vuelve a pedir.</translation>
    </message>
    <message>
        <source>B asks for the free lock.</source>
        <translation>B pide el bloqueo libre.</translation>
    </message>
    <message>
        <source>B holds and A waits. B releases, and asks again.</source>
        <translation>B tiene el bloqueo y A espera. B lo libera y lo vuelve a pedir.</translation>
    </message>
    <message>
        <source>A holds, and B asks for the lock.</source>
        <translation>A tiene el bloqueo y B lo pide.</translation>
    </message>
    <message>
        <source>A holds and B waits. A releases.</source>
        <translation>A tiene el bloqueo y B espera. A lo libera.</translation>
    </message>
    <message>
        <source>Four clients took turns for twelve rounds, and the sequence numbers gained a digit three times.</source>
        <translation>Cuatro clientes se turnaron durante doce rondas, y los números de secuencia ganaron un dígito tres veces.</translation>
    </message>
    <message>
        <source>Three clients asked to read and to write, in five orders.</source>
        <translation>Tres clientes pidieron leer y escribir, en cinco órdenes distintos.</translation>
    </message>
    <message>
        <source>The holder crashed while others waited.</source>
        <translation>El titular se cayó mientras otros esperaban.</translation>
    </message>
    <message>
        <source>Each request of a waiter in turn was held back, while another client released or asked.</source>
        <translation>Se retuvo por turno cada petición de un cliente en espera, mientras otro liberaba o pedía el bloqueo.</translation>
    </message>
    <message>
        <source>Each reply of an acquire and of a release in turn was lost.</source>
        <translation>Se perdió por turno cada respuesta de una adquisición y de una liberación.</translation>
    </message>
    <message>
        <source>The program did not say &quot;ready&quot; within %1 s. It must print that word as a line of its own on standard output, and flush it.</source>
        <translation>El programa no dijo «ready» en %1 s. Debe escribir esa palabra en una línea propia de la salida estándar y vaciar el búfer.</translation>
    </message>
    <message>
        <source>is told: %1</source>
        <translation>recibe la orden: %1</translation>
    </message>
    <message>
        <source>%1 is told to release, and has not answered after %2 s.</source>
        <translation>%1 recibe la orden de liberar y no ha respondido tras %2 s.</translation>
    </message>
    <message>
        <source>crashes</source>
        <translation>se cae</translation>
    </message>
    <message>
        <source>its session expires</source>
        <translation>su sesión expira</translation>
    </message>
    <message>
        <source>%1 neither holds nor waits, but its node %2 is still there. It stays for as long as the session lives.</source>
        <translation>%1 ni tiene el bloqueo ni espera, pero su nodo %2 sigue ahí. Quedará mientras viva la sesión.</translation>
    </message>
    <message>
        <source>%1 still waits, although nobody has been inside for %2 s.</source>
        <translation>%1 sigue esperando, aunque no hay nadie dentro desde hace %2 s.</translation>
    </message>
    <message>
        <source>Its last request was %1.</source>
        <translation>Su última petición fue %1.</translation>
    </message>
    <message>
        <source>It has no watch, so no event can wake it.</source>
        <translation>No tiene ningún watch, así que ningún evento puede despertarlo.</translation>
    </message>
    <message>
        <source>It watches %1.</source>
        <translation>Tiene un watch en %1.</translation>
    </message>
    <message>
        <source>It has more than one node: %1.</source>
        <translation>Tiene más de un nodo: %1.</translation>
    </message>
    <message>
        <source>%1 is persistent, so it does not go with a session.</source>
        <translation>%1 es persistente, así que no desaparece con una sesión.</translation>
    </message>
    <message numerus="yes">
        <source>(%n message(s) left out)</source>
        <translation>
            <numerusform>(%n mensaje omitido)</numerusform>
            <numerusform>(%n mensajes omitidos)</numerusform>
        </translation>
    </message>
    <message>
        <source>The trial was stopped.</source>
        <translation>La prueba se detuvo.</translation>
    </message>
    <message>
        <source>%1&apos;s connection breaks, and %2. The server has carried it out.</source>
        <translation>La conexión de %1 se corta y %2. El servidor sí la ha ejecutado.</translation>
    </message>
    <message>
        <source>says: %1</source>
        <translation>dice: %1</translation>
    </message>
    <message>
        <source>%1 says &quot;%2&quot;, although no fault has struck.</source>
        <translation>%1 dice «%2», aunque no ha ocurrido ningún fallo.</translation>
    </message>
    <message>
        <source>%1 says &quot;acquired&quot;, although it was not asked.</source>
        <translation>%1 dice «acquired», aunque no se le pidió.</translation>
    </message>
    <message>
        <source>%1 enters, although %2 still has the lock.</source>
        <translation>%1 entra, aunque %2 aún tiene el bloqueo.</translation>
    </message>
    <message>
        <source>The program ended with the code %1 before it said &quot;ready&quot;.</source>
        <translation>El programa terminó con el código %1 antes de decir «ready».</translation>
    </message>
    <message>
        <source>ends with the code %1</source>
        <translation>termina con el código %1</translation>
    </message>
    <message>
        <source>%1 ends with the code %2, although no fault has struck.</source>
        <translation>%1 termina con el código %2, aunque no ha ocurrido ningún fallo.</translation>
    </message>
    <message>
        <source>its next request is held back</source>
        <translation>su siguiente petición se retiene</translation>
    </message>
    <message>
        <source>%1 takes the lock and releases it, while no other client asks.</source>
        <translation>%1 toma el bloqueo y lo libera, sin que ningún otro cliente lo pida.</translation>
    </message>
    <message>
        <source>One release woke all the waiters, although only one can go on.</source>
        <translation>Una liberación despertó a todos los clientes en espera, aunque solo uno puede seguir.</translation>
    </message>
    <message>
        <source>A waiter got the lock with no event to wake it, so it polls. A watch would be quicker, and would spare the server.</source>
        <translation>Un cliente obtuvo el bloqueo sin que un evento lo despertara, así que sondea. Un watch sería más rápido y aliviaría al servidor.</translation>
    </message>
    <message>
        <source>The trial runs copies of the program with your own rights. It is not confined in any way.</source>
        <translation>La prueba ejecuta copias del programa con tus propios permisos de usuario, sin ningún aislamiento.</translation>
    </message>
    <message>
        <source>It needs a state for each client.</source>
        <translation>Necesita un estado para cada cliente.</translation>
    </message>
    <message>
        <source>One client alone</source>
        <translation>Un solo cliente</translation>
    </message>
    <message>
        <source>Clients contend</source>
        <translation>Los clientes compiten</translation>
    </message>
    <message>
        <source>Readers and writers contend</source>
        <translation>Compiten lectores y escritores</translation>
    </message>
    <message>
        <source>The holder crashes</source>
        <translation>El titular se cae</translation>
    </message>
    <message>
        <source>A waiter crashes</source>
        <translation>Se cae un cliente en espera</translation>
    </message>
    <message>
        <source>A request is held back</source>
        <translation>Se retiene una petición</translation>
    </message>
    <message>
        <source>A reply is lost</source>
        <translation>Se pierde una respuesta</translation>
    </message>
    <message numerus="yes">
        <source>The lock failed %1 of %n trial(s).</source>
        <translation>
            <numerusform>El bloqueo falló %1 de %n prueba.</numerusform>
            <numerusform>El bloqueo falló %1 de %n pruebas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The lock passed %1 trials, in %2 runs. That is no proof: other orders of events, several faults at once, and threads that share one lock object were not tried.</source>
        <translation>El bloqueo superó %1 pruebas, en %2 ejecuciones. No es una demostración: no se probaron otros órdenes de sucesos, varios fallos a la vez ni hilos que comparten un objeto de bloqueo.</translation>
    </message>
    <message>
        <source>It has no trial.</source>
        <translation>No contiene ninguna prueba.</translation>
    </message>
    <message>
        <source>There is no queue: whoever asks first holds next.</source>
        <translation>No hay cola: el siguiente titular será el primero que lo pida.</translation>
    </message>
    <message>
        <source>A lock not taken</source>
        <translation>Un bloqueo sin tomar</translation>
    </message>
    <message>
        <source>%1 stops with an error.</source>
        <translation>%1 se detiene con un error.</translation>
    </message>
    <message>
        <source>%1 is inside without all the nodes that the lesson asks for.</source>
        <translation>%1 está dentro sin todos los nodos que pide la lección.</translation>
    </message>
    <message>
        <source>session …%1</source>
        <translation>sesión …%1</translation>
    </message>
    <message>
        <source>a holder has every lock</source>
        <translation>un titular tiene todos los bloqueos</translation>
    </message>
    <message numerus="yes">
        <source>Proved for every schedule of %n client(s), each taking the lock %1 times (%L2 states): %3.</source>
        <translation>
            <numerusform>Demostrado para todo intercalado de %n cliente que toma el bloqueo %1 veces (%L2 estados): %3.</numerusform>
            <numerusform>Demostrado para todo intercalado de %n clientes que toman el bloqueo %1 veces cada uno (%L2 estados): %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>It also holds for two clients with two turns each, while the sequence numbers gain a digit.</source>
        <translation>También se cumple con dos clientes de dos turnos cada uno, mientras los números de secuencia ganan un dígito.</translation>
    </message>
    <message>
        <source>Second turns were searched only in part.</source>
        <translation>Los segundos turnos solo se exploraron en parte.</translation>
    </message>
    <message>
        <source>%1 random schedules with up to %2 clients, three turns and longer numbers found nothing either.</source>
        <translation>%1 intercalados al azar, con hasta %2 clientes, tres turnos y números más largos, tampoco encontraron nada.</translation>
    </message>
    <message>
        <source>The next step makes the script fail: %1</source>
        <translation>El siguiente paso hace fallar el script: %1</translation>
    </message>
    <message>
        <source>The next step makes the script fail at line %1: %2</source>
        <translation>El siguiente paso hace fallar el script en la línea %1: %2</translation>
    </message>
    <message>
        <source>expected names below the lock&apos;s path, with no slash in front.</source>
        <translation>se esperaban nombres bajo la ruta del bloqueo, sin barra inicial.</translation>
    </message>
    <message>
        <source>there is no such file or folder.</source>
        <translation>no existe ese archivo o carpeta.</translation>
    </message>
    <message>
        <source>it has no Lua script.</source>
        <translation>no contiene ningún script de Lua.</translation>
    </message>
    <message>
        <source>No script was handed in for this lesson.</source>
        <translation>No se entregó ningún script para esta lección.</translation>
    </message>
    <message>
        <source>The search did not end, so nothing is proved. It found no failure in %L1 states.</source>
        <translation>La búsqueda no terminó, así que no se ha demostrado nada. No encontró ningún fallo en %L1 estados.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>The trial was suspended for too long, so it has no verdict.</source>
        <translation>La prueba estuvo suspendida demasiado tiempo, así que no hay veredicto.</translation>
    </message>
    <message>
        <source>A keeps the lock for %1 s.</source>
        <translation>A conserva el bloqueo durante %1 s.</translation>
    </message>
    <message>
        <source>B&apos;s session expires while it waits.</source>
        <translation>La sesión de B expira mientras espera.</translation>
    </message>
    <message>
        <source>A holds and C waits. B asks, and one of its requests is held back until C has crashed.</source>
        <translation>A tiene el bloqueo y C espera. B lo pide, y una de sus peticiones se retiene hasta que C se cae.</translation>
    </message>
    <message>
        <source>The holder kept the lock for %1 s while another client waited.</source>
        <translation>El titular conservó el bloqueo %1 s mientras otro cliente esperaba.</translation>
    </message>
    <message>
        <source>A waiter in the middle of the queue crashed, also while the next one was joining.</source>
        <translation>Se cayó un cliente que esperaba en mitad de la cola, también mientras el siguiente se ponía en ella.</translation>
    </message>
    <message>
        <source>The holder&apos;s session expired, and it released after the next client had entered. A waiter&apos;s session expired too.</source>
        <translation>La sesión del titular expiró, y este liberó después de entrar el siguiente cliente. También expiró la de un cliente en espera.</translation>
    </message>
    <message>
        <source>%1 deletes %2, which is %3&apos;s node.</source>
        <translation>%1 borra %2, que es el nodo de %3.</translation>
    </message>
    <message>
        <source>That is the node of %1, which waits too.</source>
        <translation>Es el nodo de %1, que también espera.</translation>
    </message>
    <message>
        <source>The trial&apos;s fault has not even struck yet.</source>
        <translation>El fallo de la prueba ni siquiera ha ocurrido todavía.</translation>
    </message>
    <message>
        <source>It is not among the clients.</source>
        <translation>No está entre los clientes.</translation>
    </message>
    <message>
        <source>A long hold</source>
        <translation>Una retención larga</translation>
    </message>
    <message>
        <source>A session expires</source>
        <translation>Expira una sesión</translation>
    </message>
    <message>
        <source>The input is not valid.</source>
        <translation>La entrada no es válida.</translation>
    </message>
    <message>
        <source>The address is not valid.</source>
        <translation>La dirección no es válida.</translation>
    </message>
    <message>
        <source>The host&apos;s name cannot be found.</source>
        <translation>No se encuentra el nombre del host.</translation>
    </message>
    <message>
        <source>The connection cannot be made.</source>
        <translation>No se puede establecer la conexión.</translation>
    </message>
    <message>
        <source>The chroot does not exist on the server.</source>
        <translation>El chroot no existe en el servidor.</translation>
    </message>
    <message>
        <source>The login or the permission was refused.</source>
        <translation>Se rechazó el inicio de sesión o falta el permiso.</translation>
    </message>
    <message>
        <source>The session was lost.</source>
        <translation>Se perdió la sesión.</translation>
    </message>
    <message>
        <source>Someone deleted the client&apos;s node.</source>
        <translation>Alguien borró el nodo del cliente.</translation>
    </message>
    <message>
        <source>The path&apos;s sequence numbers have run out.</source>
        <translation>Se agotaron los números de secuencia de la ruta.</translation>
    </message>
    <message>
        <source>The lock was used from the wrong thread.</source>
        <translation>El bloqueo se usó desde otro hilo.</translation>
    </message>
    <message>
        <source>The lock is not held.</source>
        <translation>No se tiene el bloqueo.</translation>
    </message>
    <message>
        <source>A reader cannot become a writer.</source>
        <translation>Un lector no puede pasar a ser escritor.</translation>
    </message>
    <message>
        <source>The client has been closed.</source>
        <translation>El cliente se ha cerrado.</translation>
    </message>
    <message>
        <source>This process has run out of threads or files.</source>
        <translation>Este proceso se ha quedado sin hilos o sin archivos.</translation>
    </message>
    <message>
        <source>Another recipe is using the path.</source>
        <translation>Otra receta está usando la ruta.</translation>
    </message>
    <message>
        <source>The server&apos;s certificate or key is not trusted.</source>
        <translation>El certificado o la clave del servidor no es de confianza.</translation>
    </message>
    <message>
        <source>A file with certificates or keys cannot be used.</source>
        <translation>No se puede usar un archivo de certificados o claves.</translation>
    </message>
    <message>
        <source>The server reported an error.</source>
        <translation>El servidor informó de un error.</translation>
    </message>
    <message>
        <source>From %1 on, there were too many problems to follow each to the second. Their times can be late by %2, and a shorter problem can be missing.</source>
        <translation>Desde %1 hubo demasiados problemas para seguir cada uno al segundo. Sus horas pueden llegar con %2 de retraso, y puede faltar un problema más breve.</translation>
    </message>
    <message numerus="yes">
        <source>%n shorter or less urgent problem(s) were left out.</source>
        <translation>
            <numerusform>Se omitió %n problema más breve o menos urgente.</numerusform>
            <numerusform>Se omitieron %n problemas más breves o menos urgentes.</numerusform>
        </translation>
    </message>
    <message>
        <source>To see them all, give &quot;lockctl history&quot; a shorter period, fewer paths or a longer threshold.</source>
        <translation>Para verlos todos, da a &quot;lockctl history&quot; un periodo más corto, menos rutas o un umbral más largo.</translation>
    </message>
    <message>
        <source>gap: nothing seen</source>
        <translation>hueco: sin datos</translation>
    </message>
    <message>
        <source>Nothing was seen in this period, because it lies in a gap.</source>
        <translation>No se vio nada en este periodo, porque cae en una laguna.</translation>
    </message>
    <message>
        <source>No lock was used in this period.</source>
        <translation>No se usó ningún bloqueo en este periodo.</translation>
    </message>
    <message>
        <source>From %1 on, the recorder&apos;s threshold of %2 applies to holds and waits.</source>
        <translation>A partir de %1 se aplica a las retenciones y esperas el umbral del grabador, de %2.</translation>
    </message>
    <message>
        <source>Only a part of this recording has been read, from %1 to %2.</source>
        <translation>Solo se ha leído una parte de esta grabación, de %1 a %2.</translation>
    </message>
    <message>
        <source>The owner &quot;%1&quot;</source>
        <translation>El propietario &quot;%1&quot;</translation>
    </message>
    <message>
        <source>The session %1</source>
        <translation>La sesión %1</translation>
    </message>
    <message>
        <source>%1 has no lock node that can be removed here. Nothing was deleted.</source>
        <translation>%1 no tiene ningún nodo de bloqueo que se pueda eliminar aquí. No se eliminó nada.</translation>
    </message>
    <message>
        <source>Nodes that are only guessed to be in a lock stay, as in %1. Name the path to remove them.</source>
        <translation>Los nodos que solo se supone que están en un bloqueo se conservan, como en %1. Indique la ruta para eliminarlos.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>No se cambió nada.</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>Recipes</name>
    <message>
        <source>The second result of acquire is the fencing token.</source>
        <translation>El segundo resultado de acquire es el token de fencing.</translation>
    </message>
    <message>
        <source>A queue that survives a broken connection.</source>
        <translation>Una cola que sobrevive a un corte de conexión.</translation>
    </message>
    <message>
        <source>The node that has our id in its name, if there is one.</source>
        <translation>El nodo con nuestro id en su nombre, si lo hay.</translation>
    </message>
    <message>
        <source>Whoever creates the node holds the lock.</source>
        <translation>Quien crea el nodo tiene el bloqueo.</translation>
    </message>
    <message>
        <source>Each client takes a number, and the lowest holds.</source>
        <translation>Cada cliente toma un número; el menor es el titular.</translation>
    </message>
    <message>
        <source>The name just before our own, or nil if ours is first.</source>
        <translation>El nombre anterior al nuestro, o nil si vamos primero.</translation>
    </message>
    <message>
        <source>Every client needs two locks at once.</source>
        <translation>Cada cliente necesita dos bloqueos a la vez.</translation>
    </message>
    <message>
        <source>A holder may acquire again, and then only counts.</source>
        <translation>Si el titular vuelve a adquirir, solo lleva la cuenta.</translation>
    </message>
    <message>
        <source>Readers share, and a writer holds alone.</source>
        <translation>Los lectores comparten; un escritor entra solo.</translation>
    </message>
    <message>
        <source>The number is the last ten characters of a name.</source>
        <translation>El número son los diez últimos caracteres del nombre.</translation>
    </message>
    <message>
        <source>It has gone already, so look again.</source>
        <translation>Ya no está, así que vuelve a mirar.</translation>
    </message>
    <message>
        <source>Each thread needs an object of its own.</source>
        <translation>Cada hilo necesita su propio objeto.</translation>
    </message>
    <message>
        <source>Either way, look again.</source>
        <translation>En ambos casos, vuelve a mirar.</translation>
    </message>
    <message>
        <source>An earlier try has deleted it.</source>
        <translation>Un intento anterior ya lo borró.</translation>
    </message>
    <message>
        <source>Everyone takes them in the same order.</source>
        <translation>Todos los toman en el mismo orden.</translation>
    </message>
    <message>
        <source>After an expiry kazoo opens a new session by itself.</source>
        <translation>Si la sesión caduca, kazoo abre otra por su cuenta.</translation>
    </message>
    <message>
        <source>The node is then gone, or is another client&apos;s.</source>
        <translation>El nodo ya no está entonces, o es de otro cliente.</translation>
    </message>
</context>
<context>
    <name>Scenarios</name>
    <message>
        <source>Every recipe at once, under every fault. Stale holders are to be expected; a violation or an orphan is not.</source>
        <translation>Todas las recetas a la vez, con todos los fallos. Cabe esperar titulares obsoletos, pero no violaciones ni huérfanos.</translation>
    </message>
    <message>
        <source>Two clients take the same two locks in opposite orders, and end up waiting for each other.</source>
        <translation>Dos clientes toman los mismos dos bloqueos en orden opuesto y acaban esperándose el uno al otro.</translation>
    </message>
    <message>
        <source>A few unhurried clients on two locks. The window starts with it.</source>
        <translation>Unos pocos clientes sin prisa en dos bloqueos. La ventana empieza con este escenario.</translation>
    </message>
    <message>
        <source>Fifty threads share one session and one re-entrant mutex object. Each acquires once, holds for a second and releases.</source>
        <translation>Cincuenta hilos comparten una sesión y un objeto mutex reentrante. Cada uno adquiere una vez, retiene un segundo y libera.</translation>
    </message>
    <message>
        <source>Fifty clients want one fixed node, and every release wakes them all. Run it again with the mutex recipe and compare the wake-ups per grant.</source>
        <translation>Cincuenta clientes quieren un mismo nodo fijo, y cada liberación los despierta a todos. Repítelo con la receta mutex y compara los despertares por concesión.</translation>
    </message>
    <message>
        <source>Readers hold together. A writer waits for all ahead of it, and holds back the readers behind it.</source>
        <translation>Los lectores retienen juntos. Un escritor espera a todos los que tiene delante y frena a los lectores que tiene detrás.</translation>
    </message>
    <message>
        <source>Five threads run ten orders. Each order opens a session, reads the stock and later writes it back one lower. Switch the lock off to see updates get lost.</source>
        <translation>Cinco hilos procesan diez pedidos. Cada pedido abre una sesión, lee las existencias y después las escribe con una unidad menos. Desactiva el bloqueo para ver cómo se pierden actualizaciones.</translation>
    </message>
    <message>
        <source>One client takes the lock and never lets go, while its session stays alive. Find it in the monitor and release it.</source>
        <translation>Un cliente toma el bloqueo y nunca lo suelta, mientras su sesión sigue viva. Encuéntralo en el monitor y libéralo.</translation>
    </message>
</context>
<context>
    <name>Titles</name>
    <message>
        <source>chaos</source>
        <translation>Caos</translation>
    </message>
    <message>
        <source>exclusive</source>
        <translation>Exclusivo</translation>
    </message>
    <message>
        <source>shared</source>
        <translation>Compartido</translation>
    </message>
    <message>
        <source>queue</source>
        <translation>Cola</translation>
    </message>
    <message>
        <source>mutex</source>
        <translation>Mutex</translation>
    </message>
    <message>
        <source>read-write</source>
        <translation>Lectura y escritura</translation>
    </message>
    <message>
        <source>semaphore</source>
        <translation>Semáforo</translation>
    </message>
    <message>
        <source>semaphore-mutex</source>
        <translation>Semáforo binario</translation>
    </message>
    <message>
        <source>kazoo</source>
        <translation>Bloqueo de kazoo</translation>
    </message>
    <message>
        <source>deadlock</source>
        <translation>Interbloqueo</translation>
    </message>
    <message>
        <source>demo</source>
        <translation>Demostración</translation>
    </message>
    <message>
        <source>fifty-threads</source>
        <translation>Cincuenta hilos</translation>
    </message>
    <message>
        <source>herd</source>
        <translation>La manada</translation>
    </message>
    <message>
        <source>readers-writers</source>
        <translation>Lectores y escritores</translation>
    </message>
    <message>
        <source>stock</source>
        <translation>Existencias</translation>
    </message>
    <message>
        <source>stuck-holder</source>
        <translation>Titular atascado</translation>
    </message>
    <message>
        <source>fenced-node</source>
        <translation>Nodo con fencing</translation>
    </message>
    <message>
        <source>flawed-blind-retry</source>
        <translation>Con fallo: reintento a ciegas</translation>
    </message>
    <message>
        <source>flawed-constant-token</source>
        <translation>Con fallo: token constante</translation>
    </message>
    <message>
        <source>flawed-exists</source>
        <translation>Con fallo: mirar y luego crear</translation>
    </message>
    <message>
        <source>flawed-herd</source>
        <translation>Con fallo: la manada</translation>
    </message>
    <message>
        <source>flawed-lock-order</source>
        <translation>Con fallo: orden de los bloqueos</translation>
    </message>
    <message>
        <source>flawed-missed-wake-up</source>
        <translation>Con fallo: despertar perdido</translation>
    </message>
    <message>
        <source>flawed-no-lock</source>
        <translation>Con fallo: sin bloqueo</translation>
    </message>
    <message>
        <source>flawed-no-recheck</source>
        <translation>Con fallo: sin volver a mirar</translation>
    </message>
    <message>
        <source>flawed-not-reentrant</source>
        <translation>Con fallo: no reentrante</translation>
    </message>
    <message>
        <source>flawed-persistent</source>
        <translation>Con fallo: nodo persistente</translation>
    </message>
    <message>
        <source>flawed-sort-by-name</source>
        <translation>Con fallo: orden por nombre</translation>
    </message>
    <message>
        <source>flawed-unsorted</source>
        <translation>Con fallo: sin ordenar</translation>
    </message>
    <message>
        <source>flawed-writer-passes</source>
        <translation>Con fallo: el escritor se cuela</translation>
    </message>
    <message>
        <source>plain-queue</source>
        <translation>Cola sencilla</translation>
    </message>
    <message>
        <source>reentrant-mutex</source>
        <translation>Bloqueo reentrante</translation>
    </message>
    <message>
        <source>retrying-queue</source>
        <translation>Cola con reintentos</translation>
    </message>
    <message>
        <source>shared-lock</source>
        <translation>Bloqueo compartido</translation>
    </message>
    <message>
        <source>single-node</source>
        <translation>Un solo nodo</translation>
    </message>
    <message>
        <source>two-locks</source>
        <translation>Dos bloqueos</translation>
    </message>
</context>
<context>
    <name>lockscope</name>
    <message>
        <source>Monitor and simulator for ZooKeeper locks. With no server it starts a sandbox.</source>
        <translation>Monitor y simulador de bloqueos de ZooKeeper. Sin servidor, inicia un entorno de pruebas.</translation>
    </message>
    <message>
        <source>HOST[:PORT][,...][/chroot]</source>
        <translation>HOST[:PUERTO][,...][/chroot]</translation>
    </message>
    <message>
        <source>A saved profile.</source>
        <translation>Un perfil guardado.</translation>
    </message>
    <message>
        <source>Your own dialects, and rules for paths.</source>
        <translation>Tus propios dialectos, y reglas para rutas.</translation>
    </message>
    <message>
        <source>The digest or SASL user.</source>
        <translation>El usuario de digest o SASL.</translation>
    </message>
    <message>
        <source>Paths to watch.</source>
        <translation>Rutas que vigilar.</translation>
    </message>
    <message>
        <source>AdminServer&apos;s port</source>
        <translation>Puerto del AdminServer</translation>
    </message>
    <message>
        <source>--admin-port needs a number from 1 to 65535.</source>
        <translation>--admin-port necesita un número de 1 a 65535.</translation>
    </message>
    <message>
        <source>A server&apos;s data folder, a recording, a lesson, a script, a counterexample from lockctl explore, or a verdict from lockctl trial.</source>
        <translation>La carpeta de datos de un servidor, una grabación, una lección, un script, un contraejemplo de lockctl explore o un veredicto de lockctl trial.</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::ActivityStrip</name>
    <message>
        <source>Moment of the history</source>
        <translation>Momento del historial</translation>
    </message>
    <message>
        <source>Not read yet. A click reads this part first.</source>
        <translation>Aún sin leer. Un clic lee esta parte primero.</translation>
    </message>
    <message>
        <source>Not read yet</source>
        <translation>Aún sin leer</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::AuditDialog</name>
    <message>
        <source>Audit log</source>
        <translation>Registro de auditoría</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Nodo</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Usuario</translation>
    </message>
    <message>
        <source>Ensemble</source>
        <translation>Clúster</translation>
    </message>
    <message>
        <source>Node&apos;s data</source>
        <translation>Datos del nodo</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>From %1. The outcome &quot;started&quot; means that the attempt was interrupted.</source>
        <translation>De %1. El resultado &quot;started&quot; significa que el intento se interrumpió.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Nothing has been released yet.</source>
        <translation>Aún no se ha liberado nada.</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::BrowseDialog</name>
    <message>
        <source>All nodes</source>
        <translation>Todos los nodos</translation>
    </message>
    <message>
        <source>Stat and ACL</source>
        <translation>Stat y ACL</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Show the lock</source>
        <translation>Mostrar el bloqueo</translation>
    </message>
    <message>
        <source>Browse nodes</source>
        <translation>Explorar nodos</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>Go to a path. Its last part filters that folder</source>
        <translation>Ir a una ruta. Su última parte filtra esa carpeta</translation>
    </message>
    <message>
        <source>No data</source>
        <translation>Sin datos</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>… lockctl ls shows the rest.</source>
        <translation>… lockctl ls muestra el resto.</translation>
    </message>
    <message>
        <source>Still trying.</source>
        <translation>Se sigue intentando.</translation>
    </message>
    <message>
        <source>No node has this very path.</source>
        <translation>Ningún nodo tiene exactamente esta ruta.</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::BulkReleaseDialog</name>
    <message>
        <source>Release all</source>
        <translation>Liberar todo</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Bloqueo</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Se elimina</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>What follows</source>
        <translation>Consecuencias</translation>
    </message>
    <message>
        <source>There is no node left to remove.</source>
        <translation>No queda ningún nodo que eliminar.</translation>
    </message>
    <message>
        <source>On %1, below the watched paths only. Waiters are removed before holders, so none of them is granted a lock.</source>
        <translation>En %1, solo bajo las rutas vigiladas. Los que esperan se quitan antes que los titulares, así que ninguno obtiene un bloqueo.</translation>
    </message>
    <message>
        <source>Keep out</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Release once</source>
        <translation>Liberar una vez</translation>
    </message>
    <message>
        <source>Keep out: go on removing new nodes for %1</source>
        <translation>Excluir: seguir eliminando nodos nuevos durante %1</translation>
    </message>
    <message>
        <source>Release by owner</source>
        <translation>Liberar por propietario</translation>
    </message>
    <message>
        <source>Remove the lock nodes of exactly this owner. * stands for any text.</source>
        <translation>Elimina los nodos de bloqueo de exactamente este propietario. * equivale a cualquier texto.</translation>
    </message>
    <message>
        <source>No lock node has this owner.</source>
        <translation>Ningún nodo de bloqueo tiene este propietario.</translation>
    </message>
    <message>
        <source>Left as it is.</source>
        <translation>Se queda como está.</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::ChainView</name>
    <message>
        <source>Chain of waiting</source>
        <translation>Cadena de espera</translation>
    </message>
    <message>
        <source>held by</source>
        <translation>retenido por</translation>
    </message>
    <message>
        <source>waits for</source>
        <translation>espera</translation>
    </message>
    <message>
        <source>root blocker</source>
        <translation>bloqueador raíz</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::Classroom</name>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>Se detuvo la búsqueda.</translation>
    </message>
    <message>
        <source>The search stopped unfinished after %L1 states, so nothing is proved. It has found no failure so far.</source>
        <translation>La búsqueda se detuvo sin terminar tras %L1 estados, así que no se ha demostrado nada. Hasta ahora no ha encontrado ningún error.</translation>
    </message>
    <message>
        <source>Your moves still break this script.</source>
        <translation>Tus jugadas aún rompen este script.</translation>
    </message>
    <message>
        <source>Your moves no longer break this script. The Steps tab lists what happens instead.</source>
        <translation>Tus jugadas ya no rompen este script. La pestaña Pasos muestra lo que ocurre ahora.</translation>
    </message>
    <message>
        <source>This schedule is from an earlier release. Its messages were adapted to today&apos;s recipe.</source>
        <translation>Esta secuencia es de una versión anterior. Sus mensajes se adaptaron a la receta actual.</translation>
    </message>
    <message>
        <source>%1 This is the shortest way there.</source>
        <translation>%1 Este es el camino más corto hasta ahí.</translation>
    </message>
    <message>
        <source>%1 A random search found this way there.</source>
        <translation>%1 Una búsqueda al azar encontró este camino.</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::CleanDialog</name>
    <message>
        <source>Clean up</source>
        <translation>Limpiar</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>Idle for</source>
        <translation>Sin uso desde hace</translation>
    </message>
    <message>
        <source>What follows</source>
        <translation>Consecuencias</translation>
    </message>
    <message>
        <source>A path that has only locks, such as /locks</source>
        <translation>Una ruta que solo tenga bloqueos, como /locks</translation>
    </message>
    <message>
        <source>Remove the empty parents of locks that nobody uses any more?</source>
        <translation>¿Eliminar los padres vacíos de los bloqueos que ya nadie usa?</translation>
    </message>
    <message>
        <source>Search below</source>
        <translation>Buscar bajo</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Contar</translation>
    </message>
    <message>
        <source>Count them first.</source>
        <translation>Cuéntalos primero.</translation>
    </message>
    <message numerus="yes">
        <source>Read %Ln node(s).</source>
        <translation>
            <numerusform>Se leyó %Ln nodo.</numerusform>
            <numerusform>Se leyeron %Ln nodos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>There is no node left to remove.</source>
        <translation>No queda ningún nodo que eliminar.</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::ClientPanel</name>
    <message>
        <source>Hung</source>
        <translation>Colgado</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Congelado</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>Aislado</translation>
    </message>
    <message>
        <source>Slowed</source>
        <translation>Ralentizado</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>Cliente</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Grants</source>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>Clientes</translation>
    </message>
    <message>
        <source>Acquire</source>
        <translation>Adquirir</translation>
    </message>
    <message>
        <source>The process ends with no goodbye to the server, and starts again later.</source>
        <translation>El proceso termina sin despedirse del servidor y vuelve a iniciarse más tarde.</translation>
    </message>
    <message>
        <source>It keeps its session, but does not release until healed.</source>
        <translation>Conserva su sesión, pero no libera hasta que se repare.</translation>
    </message>
    <message>
        <source>It stops past its session timeout, then resumes as if nothing had happened.</source>
        <translation>Se detiene más allá del tiempo límite de su sesión y luego sigue como si nada.</translation>
    </message>
    <message>
        <source>Nothing passes between it and the servers until healed.</source>
        <translation>No pasa nada entre él y los servidores hasta que se repare.</translation>
    </message>
    <message>
        <source>100 ms more in each direction until healed.</source>
        <translation>100 ms más en cada sentido hasta que se repare.</translation>
    </message>
    <message>
        <source>Its next write reaches the server, but the reply is lost.</source>
        <translation>Su próxima escritura llega al servidor, pero la respuesta se pierde.</translation>
    </message>
    <message>
        <source>An operator deletes its node while it holds.</source>
        <translation>Un operador elimina su nodo mientras es titular.</translation>
    </message>
    <message>
        <source>Ends a hang, a freeze, a cut or latency.</source>
        <translation>Pone fin a un cuelgue, una congelación, un corte o la latencia.</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>Servidores</translation>
    </message>
    <message>
        <source>Faults for %1</source>
        <translation>Fallos para %1</translation>
    </message>
    <message>
        <source>Faults: select a client</source>
        <translation>Fallos: selecciona un cliente</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Desistir</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Liberar</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>Externo</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Ausente</translation>
    </message>
    <message>
        <source>The clients of a run, and the sessions of your own program, are listed here.</source>
        <translation>Aquí aparecen los clientes de una ejecución y las sesiones de tu propio programa.</translation>
    </message>
    <message>
        <source>End the session</source>
        <translation>Terminar la sesión</translation>
    </message>
    <message>
        <source>The server ends it, and the program learns that it has expired.</source>
        <translation>El servidor la termina, y el programa se entera de que ha expirado.</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::CodePanel</name>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Llamadas</translation>
    </message>
    <message>
        <source>Each client&apos;s variables appear here.</source>
        <translation>Aquí aparecen las variables de cada cliente.</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Script</translation>
    </message>
    <message>
        <source>Yours to write. It returns once the client holds. A second result is its fencing token.</source>
        <translation>La escribes tú. Retorna cuando el cliente es titular. Un segundo resultado es su token de fencing.</translation>
    </message>
    <message>
        <source>Yours to write. It gets what acquire returned.</source>
        <translation>La escribes tú. Recibe lo que devolvió acquire.</translation>
    </message>
    <message>
        <source>Returns the new node&apos;s full path.</source>
        <translation>Devuelve la ruta completa del nuevo nodo.</translation>
    </message>
    <message>
        <source>Returns a list of names, in no promised order.</source>
        <translation>Devuelve una lista de nombres, sin orden garantizado.</translation>
    </message>
    <message>
        <source>Returns the data and a stat. It sets no watch on a missing node.</source>
        <translation>Devuelve los datos y un stat. No pone ningún watch en un nodo que no existe.</translation>
    </message>
    <message>
        <source>With a version, these fail if the node has another.</source>
        <translation>Con una versión, fallan si el nodo tiene otra.</translation>
    </message>
    <message>
        <source>Sleeps until a watch fires, and returns the event, with its type and path.</source>
        <translation>Duerme hasta que se dispara un watch y devuelve el evento, con su type y su path.</translation>
    </message>
    <message>
        <source>The client&apos;s host name, and a unique id.</source>
        <translation>El nombre de host del cliente y un id único.</translation>
    </message>
    <message>
        <source>A call that fails returns nil and a reason. Others are NoNode and ConnectionLoss.</source>
        <translation>Una llamada que falla devuelve nil y un motivo. Otros son NoNode y ConnectionLoss.</translation>
    </message>
    <message>
        <source>Set these to make Check try readers, demand the order of arrival, or acquire twice.</source>
        <translation>Defínelas para que Comprobar pruebe con lectores, exija el orden de llegada o adquiera dos veces.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Muéstramelo</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Play one way to break it. That earns no tick.</source>
        <translation>Reproduce una forma de romperlo. Así no ganas la marca.</translation>
    </message>
    <message>
        <source>Search every schedule for a failure (Ctrl+Return)</source>
        <translation>Buscar un error en todos los intercalados (Ctrl+Return)</translation>
    </message>
    <message>
        <source>Returns nil, or a stat. Its version counts the node&apos;s writes, and its czxid is the number of the transaction that created it.</source>
        <translation>Devuelve nil o un stat. Su version cuenta las escrituras del nodo, y su czxid es el número de la transacción que lo creó.</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Mostrarlo</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>Descartarlo</translation>
    </message>
    <message>
        <source>A different script is also saved for this lesson, perhaps by another window.</source>
        <translation>Hay otro script guardado para esta lección, quizá desde otra ventana.</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>Cliente</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>The Lua that the course needs</source>
        <translation>El Lua que necesita el curso</translation>
    </message>
    <message>
        <source>A variable. Without local it is global, and keeps its value from turn to turn.</source>
        <translation>Una variable. Sin local es global, y conserva su valor de un turno a otro.</translation>
    </message>
    <message>
        <source>No value. Only nil and false count as false; 0 and an empty text do not.</source>
        <translation>Ningún valor. Solo nil y false cuentan como falso; 0 y un texto vacío, no.</translation>
    </message>
    <message>
        <source>Equal, not equal, and the three logical words.</source>
        <translation>Igual, distinto y las tres palabras lógicas.</translation>
    </message>
    <message>
        <source>Every block closes with end.</source>
        <translation>Todo bloque se cierra con end.</translation>
    </message>
    <message>
        <source>The two loops, and the way out of one.</source>
        <translation>Los dos bucles, y la forma de salir de uno.</translation>
    </message>
    <message>
        <source>Lists count from 1: the first item, the length, and each item.</source>
        <translation>Las listas empiezan en 1: el primer elemento, la longitud y cada elemento.</translation>
    </message>
    <message>
        <source>Sorts the list itself. The function says whether a comes first.</source>
        <translation>Ordena la propia lista. La función dice si a va primero.</translation>
    </message>
    <message>
        <source>Two texts joined, the last ten characters, and a text as a number.</source>
        <translation>Dos textos unidos, los diez últimos caracteres y un texto como número.</translation>
    </message>
    <message>
        <source>Where that text begins in the name, or nil.</source>
        <translation>Dónde empieza ese texto en el nombre, o nil.</translation>
    </message>
    <message>
        <source>A function can return several results.</source>
        <translation>Una función puede devolver varios resultados.</translation>
    </message>
    <message>
        <source>Shows x among the variables.</source>
        <translation>Muestra x entre las variables.</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::Comparison</name>
    <message>
        <source>Figures of each run</source>
        <translation>Cifras de cada ejecución</translation>
    </message>
    <message>
        <source>Each run gets a column here. Try herd, then change its recipe to mutex and start again.</source>
        <translation>Cada ejecución tiene aquí una columna. Prueba «La manada», luego cambia su receta a Mutex y vuelve a iniciar.</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Exportar CSV…</translation>
    </message>
    <message>
        <source>Export the figures</source>
        <translation>Exportar las cifras</translation>
    </message>
    <message>
        <source>Forget earlier runs</source>
        <translation>Olvidar las anteriores</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Cifra</translation>
    </message>
    <message>
        <source>99% wait (ms)</source>
        <translation>Espera 99% (ms)</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::Confirmation</name>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>&amp;Allow this change</source>
        <translation>&amp;Permitir este cambio</translation>
    </message>
    <message>
        <source>Reason, for the audit log</source>
        <translation>Motivo, para el registro de auditoría</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>This profile is marked read-only.</source>
        <translation>Este perfil está marcado como de solo lectura.</translation>
    </message>
    <message>
        <source>The connection is down.</source>
        <translation>La conexión está caída.</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::ConnectDialog</name>
    <message>
        <source>Saved profiles</source>
        <translation>Perfiles guardados</translation>
    </message>
    <message>
        <source>Read-&amp;only: never allow changes</source>
        <translation>S&amp;olo lectura: no permitir nunca cambios</translation>
    </message>
    <message>
        <source>Save the passwords in the desktop&apos;s &amp;keychain</source>
        <translation>Guardar las contraseñas en el lla&amp;vero del escritorio</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Connect to an ensemble</source>
        <translation>Conectar a un clúster</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Servidor</translation>
    </message>
    <message>
        <source>TLS, SASL and SSH</source>
        <translation>TLS, SASL y SSH</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Sa&amp;ve profile</source>
        <translation>&amp;Guardar perfil</translation>
    </message>
    <message>
        <source>T&amp;est connection</source>
        <translation>Pro&amp;bar conexión</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>&amp;Profile</source>
        <translation>&amp;Perfil</translation>
    </message>
    <message>
        <source>&amp;Servers</source>
        <translation>&amp;Servidores</translation>
    </message>
    <message>
        <source>host:2181,host:2181/chroot</source>
        <translation>host:2181,host:2181/chroot</translation>
    </message>
    <message>
        <source>Pa&amp;ths</source>
        <translation>&amp;Rutas</translation>
    </message>
    <message>
        <source>Leave empty to search for locks</source>
        <translation>Déjalo vacío para buscar bloqueos</translation>
    </message>
    <message>
        <source>&amp;User</source>
        <translation>&amp;Usuario</translation>
    </message>
    <message>
        <source>Optional: for digest ACLs or SASL</source>
        <translation>Opcional: para ACL digest o SASL</translation>
    </message>
    <message>
        <source>Pass&amp;word</source>
        <translation>&amp;Contraseña</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>De %1</translation>
    </message>
    <message>
        <source>Never stored in the profile</source>
        <translation>Nunca se guarda en el perfil</translation>
    </message>
    <message>
        <source>Profile &amp;name</source>
        <translation>&amp;Nombre del perfil</translation>
    </message>
    <message>
        <source>Needed only to save</source>
        <translation>Solo hace falta para guardar</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Morado</translation>
    </message>
    <message>
        <source>Co&amp;lour</source>
        <translation>Co&amp;lor</translation>
    </message>
    <message>
        <source>The connection is read-only until you allow changes.</source>
        <translation>La conexión es de solo lectura hasta que permitas cambios.</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Probando…</translation>
    </message>
    <message>
        <source>Give the profile a name.</source>
        <translation>Ponle un nombre al perfil.</translation>
    </message>
    <message>
        <source>Saved in %1.</source>
        <translation>Guardado en %1.</translation>
    </message>
    <message>
        <source>The file&apos;s comments are kept in %1.</source>
        <translation>Los comentarios del archivo se conservan en %1.</translation>
    </message>
    <message>
        <source>The profile is saved, but there is no keychain that takes its passwords. You will be asked for them.</source>
        <translation>El perfil se ha guardado, pero no hay ningún llavero que acepte sus contraseñas. Se te pedirán.</translation>
    </message>
    <message>
        <source>New connection</source>
        <translation>Nueva conexión</translation>
    </message>
    <message>
        <source>Give the user&apos;s name alone. The password has a field of its own.</source>
        <translation>Indica solo el nombre del usuario. La contraseña tiene su propio campo.</translation>
    </message>
    <message>
        <source>There is a profile %1 already. Replace it?</source>
        <translation>Ya existe un perfil %1. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>Its servers, rules and read-only mark would be lost. To change it instead, choose it under Profile.</source>
        <translation>Se perderían sus servidores, sus reglas y su marca de solo lectura. Para modificarlo, elíjalo en Perfil.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>AdminServer&apos;s port</source>
        <translation>Puerto del AdminServer</translation>
    </message>
    <message>
        <source>None. With it, clients&apos; addresses are shown</source>
        <translation>Ninguno. Con él se ven las direcciones de los clientes</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::ConnectionBar</name>
    <message>
        <source>Allow changes</source>
        <translation>Permitir cambios</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>Conectar…</translation>
    </message>
    <message>
        <source>Read-only profile</source>
        <translation>Perfil de solo lectura</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Reproducción</translation>
    </message>
    <message>
        <source>Exact history</source>
        <translation>Historial exacto</translation>
    </message>
    <message>
        <source>History with gaps</source>
        <translation>Historial con huecos</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Iniciando</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Sin conectar</translation>
    </message>
    <message>
        <source>Did not start</source>
        <translation>No se inició</translation>
    </message>
    <message>
        <source>Sandbox stopped</source>
        <translation>Entorno detenido</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Conectando</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Cargando</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>Desactualizado</translation>
    </message>
    <message>
        <source>No connection</source>
        <translation>Sin conexión</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Conectado</translation>
    </message>
    <message>
        <source>Possibly old</source>
        <translation>Quizá desactualizado</translation>
    </message>
    <message>
        <source>%1/%2 servers</source>
        <translation>%1/%2 servidores</translation>
    </message>
    <message>
        <source>No quorum</source>
        <translation>Sin cuórum</translation>
    </message>
    <message>
        <source>Quorum at risk</source>
        <translation>Cuórum en riesgo</translation>
    </message>
    <message>
        <source>Connect your program…</source>
        <translation>Conecta tu programa…</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::ContentionPanel</name>
    <message>
        <source>Ranking</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Bloqueos</translation>
    </message>
    <message>
        <source>Owners</source>
        <translation>Propietarios</translation>
    </message>
    <message>
        <source>Waiting by lock or owner</source>
        <translation>Espera por bloqueo o propietario</translation>
    </message>
    <message>
        <source>Who causes the waiting, and where</source>
        <translation>Quién causa la espera y dónde</translation>
    </message>
    <message>
        <source>Contention</source>
        <translation>Contención</translation>
    </message>
    <message>
        <source>Period…</source>
        <translation>Periodo…</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Ver todo</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Drag over the earlier period, press this, and drag over the later one.</source>
        <translation>Arrastre sobre el periodo anterior, pulse aquí y arrastre sobre el posterior.</translation>
    </message>
    <message>
        <source>Export ▾</source>
        <translation>Exportar ▾</translation>
    </message>
    <message>
        <source>Export as SVG or PNG…</source>
        <translation>Exportar como SVG o PNG…</translation>
    </message>
    <message>
        <source>Export as Markdown…</source>
        <translation>Exportar como Markdown…</translation>
    </message>
    <message>
        <source>Export the figures</source>
        <translation>Exportar las cifras</translation>
    </message>
    <message>
        <source>The lock&apos;s load as a scenario…</source>
        <translation>La carga del bloqueo como escenario…</translation>
    </message>
    <message>
        <source>Worst moment</source>
        <translation>Peor momento</translation>
    </message>
    <message>
        <source>Simulate this lock</source>
        <translation>Simular este bloqueo</translation>
    </message>
    <message>
        <source>Repeats its load in a sandbox, as it is and with each remedy.</source>
        <translation>Repite su carga en un entorno de pruebas, tal como está y con cada remedio.</translation>
    </message>
    <message>
        <source>Now drag over the later period.</source>
        <translation>Ahora arrastre sobre el periodo posterior.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Propietario</translation>
    </message>
    <message>
        <source>No lock matches the filter.</source>
        <translation>Ningún bloqueo coincide con el filtro.</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Bloqueo</translation>
    </message>
    <message>
        <source>Choose a period</source>
        <translation>Elegir un periodo</translation>
    </message>
    <message>
        <source>Two times, such as 02:30 – 03:00, or one such as -10m for all since then.</source>
        <translation>Dos horas, como 02:30 – 03:00, o una como -10m para todo desde entonces.</translation>
    </message>
    <message>
        <source>Save the scenario</source>
        <translation>Guardar el escenario</translation>
    </message>
    <message>
        <source>The contention report is on the clipboard, as Markdown.</source>
        <translation>El informe de contención está en el portapapeles, en Markdown.</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::ContentionStudy</name>
    <message>
        <source>Give one or two times.</source>
        <translation>Indique una o dos horas.</translation>
    </message>
    <message>
        <source>Choose a period between %1 and %2, with the earlier time first.</source>
        <translation>Elija un periodo entre %1 y %2, con la hora más temprana primero.</translation>
    </message>
    <message>
        <source>So far only %1 to %2 has been read. Go to a time in your period first, or wait for the rest.</source>
        <translation>Por ahora solo se ha leído de %1 a %2. Vaya primero a una hora de su periodo, o espere al resto.</translation>
    </message>
    <message>
        <source>Some turns may have gone unseen.</source>
        <translation>Puede que algunos turnos no se hayan visto.</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::CoursePage</name>
    <message>
        <source>Stages of the lesson</source>
        <translation>Etapas de la lección</translation>
    </message>
    <message>
        <source>Replay my break</source>
        <translation>Repetir mi rotura</translation>
    </message>
    <message>
        <source>Make the moves with which you broke the recipe again, on your own script</source>
        <translation>Repite en tu propio script las jugadas con las que rompiste la receta</translation>
    </message>
    <message>
        <source>Lessons ▾</source>
        <translation>Lecciones ▾</translation>
    </message>
    <message>
        <source>The idea</source>
        <translation>La idea</translation>
    </message>
    <message>
        <source>Break it</source>
        <translation>Rómpelo</translation>
    </message>
    <message>
        <source>Mend it</source>
        <translation>Arréglalo</translation>
    </message>
    <message>
        <source>Write it</source>
        <translation>Escríbelo</translation>
    </message>
    <message>
        <source>That was shown to you. Start over and do it yourself to earn the tick.</source>
        <translation>Eso fue una demostración. Reinicia y hazlo tú para ganar la marca.</translation>
    </message>
    <message>
        <source>Hint %1: %2</source>
        <translation>Pista %1: %2</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>La respuesta</translation>
    </message>
    <message>
        <source>Next hint</source>
        <translation>Otra pista</translation>
    </message>
    <message>
        <source>Watch it</source>
        <translation>Míralo</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Siguiente lección</translation>
    </message>
    <message>
        <source>Now break it</source>
        <translation>Ahora rómpelo</translation>
    </message>
    <message>
        <source>Now mend it</source>
        <translation>Ahora arréglalo</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Each step is told here as it happens.</source>
        <translation>Aquí se cuenta cada paso según ocurre.</translation>
    </message>
    <message>
        <source>Choose a client&apos;s move below.</source>
        <translation>Elige abajo la jugada de un cliente.</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Diagrama</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Mensajes</translation>
    </message>
    <message>
        <source>In Java and Python</source>
        <translation>En Java y Python</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::Diagram</name>
    <message>
        <source>gone</source>
        <translation>eliminado</translation>
    </message>
    <message>
        <source>persistent</source>
        <translation>persistente</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Base de datos</translation>
    </message>
    <message>
        <source>stock %1</source>
        <translation>existencias %1</translation>
    </message>
    <message>
        <source>sold %1 · highest token %2</source>
        <translation>vendidos %1 · token máx. %2</translation>
    </message>
    <message>
        <source>watch</source>
        <translation>watch</translation>
    </message>
    <message>
        <source>session expired</source>
        <translation>sesión expirada</translation>
    </message>
    <message>
        <source>expires in %1 s</source>
        <translation>expira en %1 s</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Diagrama</translation>
    </message>
    <message>
        <source>%1 watches %2</source>
        <translation>%1 vigila %2</translation>
    </message>
    <message>
        <source>The clients appear here once the script loads.</source>
        <translation>Los clientes aparecen aquí cuando se carga el script.</translation>
    </message>
    <message>
        <source>sold %1</source>
        <translation>vendidos: %1</translation>
    </message>
    <message>
        <source>read %1</source>
        <translation>leyó %1</translation>
    </message>
    <message>
        <source>token %1</source>
        <translation>token %1</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::Ensemble</name>
    <message>
        <source>Sandbox</source>
        <translation>Entorno de pruebas</translation>
    </message>
    <message>
        <source>The rule was not saved. %1</source>
        <translation>No se guardó la regla. %1</translation>
    </message>
    <message>
        <source>The rule lasts until you disconnect. To keep it, save a profile under Connect.</source>
        <translation>La regla dura hasta que te desconectes. Para conservarla, guarda un perfil en Conectar.</translation>
    </message>
    <message>
        <source>The rule is saved in the profile %1.</source>
        <translation>La regla se ha guardado en el perfil %1.</translation>
    </message>
    <message>
        <source>The file&apos;s comments are kept in %1.</source>
        <translation>Los comentarios del archivo se conservan en %1.</translation>
    </message>
    <message>
        <source>The earlier %1 is now %2.</source>
        <translation>El anterior %1 es ahora %2.</translation>
    </message>
    <message>
        <source>%1 The sandbox uses another port this time.</source>
        <translation>%1 Esta vez el entorno de pruebas usa otro puerto.</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::EquivalentsDialog</name>
    <message>
        <source>In Java and Python</source>
        <translation>En Java y Python</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Receta</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Lenguaje</translation>
    </message>
    <message>
        <source>The recipe in Lua</source>
        <translation>La receta en Lua</translation>
    </message>
    <message>
        <source>The recipe in Java or Python</source>
        <translation>La receta en Java o Python</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>The Java uses ZooKeeper&apos;s own client, and the Python uses kazoo. Each has only what its lesson is about, and the path must exist. For real work, take a lock from Curator, kazoo or Lockscope&apos;s library.</source>
        <translation>La versión en Java usa el cliente del propio ZooKeeper, y la de Python usa kazoo. Cada una tiene solo lo que trata su lección, y la ruta debe existir. Para un trabajo real, usa un bloqueo de Curator, de kazoo o de la biblioteca de Lockscope.</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::ExperimentPanel</name>
    <message>
        <source>Experiment</source>
        <translation>Experimento</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>Recetas</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Variar</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>Clientes</translation>
    </message>
    <message>
        <source>Hold time</source>
        <translation>Retención</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>Each run</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>%v of %m runs</source>
        <translation>%v de %m ejecuciones</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Readers (%)</source>
        <translation>Lectores (%)</translation>
    </message>
    <message>
        <source>Add ▾</source>
        <translation>Añadir ▾</translation>
    </message>
    <message>
        <source>A script from a file…</source>
        <translation>Un script de un archivo…</translation>
    </message>
    <message>
        <source>Open a script</source>
        <translation>Abrir un script</translation>
    </message>
    <message>
        <source>Lua scripts (*.lua)</source>
        <translation>Scripts de Lua (*.lua)</translation>
    </message>
    <message>
        <source>Export ▾</source>
        <translation>Exportar ▾</translation>
    </message>
    <message>
        <source>Export the figures</source>
        <translation>Exportar las cifras</translation>
    </message>
    <message>
        <source>Figures as CSV…</source>
        <translation>Cifras como CSV…</translation>
    </message>
    <message>
        <source>Figures as JSON…</source>
        <translation>Cifras como JSON…</translation>
    </message>
    <message>
        <source>The plot of %1…</source>
        <translation>El gráfico de %1…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>These recipes let two clients in at once: %1.</source>
        <translation>Estas recetas dejaron entrar a dos clientes a la vez: %1.</translation>
    </message>
    <message>
        <source>The longest waits outlasted the run, so the 99% wait is a lower bound for: %1.</source>
        <translation>Las esperas más largas duraron más que la ejecución, así que la espera del 99% es una cota inferior para: %1.</translation>
    </message>
    <message>
        <source>The experiment stopped unfinished, after %1 of %2 runs.</source>
        <translation>El experimento se detuvo sin terminar, tras %1 de %2 ejecuciones.</translation>
    </message>
    <message>
        <source>Shards</source>
        <translation>Fragmentos</translation>
    </message>
    <message>
        <source>Remedies</source>
        <translation>Remedios</translation>
    </message>
    <message>
        <source>as measured</source>
        <translation>según lo medido</translation>
    </message>
    <message>
        <source>What if, on the load of %1</source>
        <translation>Qué pasaría con la carga de %1</translation>
    </message>
    <message>
        <source>The load is first run unchanged in a sandbox, to see how well it repeats the measurement.</source>
        <translation>Primero se ejecuta la carga sin cambios en un entorno de pruebas, para ver cuánto se parece a la medición.</translation>
    </message>
    <message>
        <source>Each line or bar is the median of the repeats. A band or a range shows their spread.</source>
        <translation>Cada línea o barra es la mediana de las repeticiones. Una banda o un intervalo muestra su dispersión.</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::FindDialog</name>
    <message>
        <source>Search below</source>
        <translation>Buscar bajo</translation>
    </message>
    <message>
        <source>Nodes read</source>
        <translation>Nodos leídos</translation>
    </message>
    <message>
        <source>Suggested roots</source>
        <translation>Raíces sugeridas</translation>
    </message>
    <message>
        <source>&amp;Watch these</source>
        <translation>&amp;Vigilar estas</translation>
    </message>
    <message>
        <source>Find locks</source>
        <translation>Buscar bloqueos</translation>
    </message>
    <message>
        <source>%v nodes of at most %m</source>
        <translation>%v nodos de un máximo de %m</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>Raíz</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Bloqueos</translation>
    </message>
    <message>
        <source>Dialect</source>
        <translation>Dialecto</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Detener</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Buscar</translation>
    </message>
    <message numerus="yes">
        <source>Read %Ln node(s).</source>
        <translation>
            <numerusform>Se leyó %Ln nodo.</numerusform>
            <numerusform>Se leyeron %Ln nodos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first %1 of %2 roots are listed.</source>
        <translation>Se muestran las primeras %1 de %2 raíces.</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::FindingsList</name>
    <message>
        <source>Finding</source>
        <translation>Hallazgo</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Bloqueo</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
    <message>
        <source>No watched path exists.</source>
        <translation>No existe ninguna de las rutas vigiladas.</translation>
    </message>
    <message>
        <source>No lock to judge.</source>
        <translation>No hay ningún bloqueo que evaluar.</translation>
    </message>
    <message>
        <source>Nothing looks wrong.</source>
        <translation>No parece haber problemas.</translation>
    </message>
    <message>
        <source>Findings: the worst %1 of %2</source>
        <translation>Hallazgos: los %1 peores de %2</translation>
    </message>
    <message>
        <source>Findings: %1, worst first</source>
        <translation>Hallazgos: %1, los peores primero</translation>
    </message>
    <message>
        <source>Odd watches</source>
        <translation>Watches raros</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::FreePlayBar</name>
    <message>
        <source>Recipe</source>
        <translation>Receta</translation>
    </message>
    <message>
        <source>Flaw</source>
        <translation>Defecto</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>Clientes</translation>
    </message>
    <message>
        <source>The library&apos;s machines</source>
        <translation>Máquinas de la biblioteca</translation>
    </message>
    <message>
        <source>Play with the hardened recipes that Lockscope&apos;s own library runs</source>
        <translation>Juega con las recetas reforzadas que ejecuta la propia biblioteca de Lockscope</translation>
    </message>
    <message>
        <source>Load a recipe ▾</source>
        <translation>Cargar receta ▾</translation>
    </message>
    <message>
        <source>Faults for Check ▾</source>
        <translation>Fallos al comprobar ▾</translation>
    </message>
    <message>
        <source>A crash</source>
        <translation>Una caída</translation>
    </message>
    <message>
        <source>A lost reply</source>
        <translation>Una respuesta perdida</translation>
    </message>
    <message>
        <source>A waiter gives up</source>
        <translation>Un cliente en espera desiste</translation>
    </message>
    <message>
        <source>An operator deletes a node</source>
        <translation>Un operador elimina un nodo</translation>
    </message>
    <message>
        <source>A frozen holder</source>
        <translation>Un titular congelado</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>All locks</source>
        <translation>Todos los bloqueos</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Bloqueo</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Nodo</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Sesión</translation>
    </message>
    <message>
        <source>czxid</source>
        <translation>czxid</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Raw nodes</source>
        <translation>Nodos</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Cronología</translation>
    </message>
    <message>
        <source>Waits and holds appear here as they happen.</source>
        <translation>Aquí aparecen las esperas y las retenciones según ocurren.</translation>
    </message>
    <message>
        <source>Nothing has changed yet.</source>
        <translation>Aún no ha cambiado nada.</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exacto</translation>
    </message>
    <message>
        <source>Sampled</source>
        <translation>Muestreado</translation>
    </message>
    <message>
        <source>(not readable)</source>
        <translation>(no legible)</translation>
    </message>
    <message>
        <source>persistent</source>
        <translation>persistente</translation>
    </message>
    <message>
        <source>No lock nodes are here. Locks → Browse Nodes shows any node.</source>
        <translation>Aquí no hay nodos de bloqueo. Bloqueos → Explorar nodos muestra cualquier nodo.</translation>
    </message>
    <message>
        <source>An exact history has every turn outside its gaps.
A server before 3.6 gives a sampled one, in which a short hold can pass unseen.</source>
        <translation>Un historial exacto tiene todos los turnos fuera de sus lagunas.
Un servidor anterior a 3.6 da uno muestreado, en el que una retención breve puede pasar inadvertida.</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Mensajes</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::Inspector</name>
    <message>
        <source>Whether it holds is not known</source>
        <translation>No se sabe si es titular</translation>
    </message>
    <message>
        <source>Leads</source>
        <translation>Es líder</translation>
    </message>
    <message>
        <source>Stands by</source>
        <translation>Está en reserva</translation>
    </message>
    <message>
        <source>Waits for a lease</source>
        <translation>Espera un permiso</translation>
    </message>
    <message>
        <source>Waits to read</source>
        <translation>Espera para leer</translation>
    </message>
    <message>
        <source>Waits for the lock</source>
        <translation>Espera el bloqueo</translation>
    </message>
    <message>
        <source>Holds a lease</source>
        <translation>Tiene un permiso</translation>
    </message>
    <message>
        <source>Holds the read lock</source>
        <translation>Tiene el bloqueo de lectura</translation>
    </message>
    <message>
        <source>Holds the lock</source>
        <translation>Tiene el bloqueo</translation>
    </message>
    <message>
        <source>Details of the contender</source>
        <translation>Detalles del contendiente</translation>
    </message>
    <message>
        <source>Ask to release</source>
        <translation>Pedir que libere</translation>
    </message>
    <message>
        <source>Force release…</source>
        <translation>Liberación forzada…</translation>
    </message>
    <message>
        <source>No contender</source>
        <translation>Ningún contendiente</translation>
    </message>
    <message>
        <source>Select a card or a row to see who it is.</source>
        <translation>Selecciona una tarjeta o una fila para ver quién es.</translation>
    </message>
    <message>
        <source>Remove waiter…</source>
        <translation>Quitar de la cola…</translation>
    </message>
    <message>
        <source>Held for %1</source>
        <translation>Retenido durante %1</translation>
    </message>
    <message>
        <source>In line for %1</source>
        <translation>En cola durante %1</translation>
    </message>
    <message>
        <source>Not readable</source>
        <translation>No legible</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>If you release it</source>
        <translation>Si lo liberas</translation>
    </message>
    <message>
        <source>If you remove it</source>
        <translation>Si lo quitas</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Nodo</translation>
    </message>
    <message>
        <source>Session, age and data</source>
        <translation>Sesión, antigüedad y datos</translation>
    </message>
    <message>
        <source>The server does not let us read them.</source>
        <translation>El servidor no nos deja leerlos.</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Sesión</translation>
    </message>
    <message>
        <source>None: the node is persistent</source>
        <translation>Ninguna: el nodo es persistente</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>Proceso</translation>
    </message>
    <message>
        <source>%1, pid %2, thread %3</source>
        <translation>%1, pid %2, hilo %3</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Fencing token</source>
        <translation>Token de fencing</translation>
    </message>
    <message>
        <source>Created, by the server&apos;s clock</source>
        <translation>Creado, según el reloj del servidor</translation>
    </message>
    <message numerus="yes">
        <source>Data, %n byte(s)</source>
        <translation>
            <numerusform>Datos, %n byte</numerusform>
            <numerusform>Datos, %n bytes</numerusform>
        </translation>
    </message>
    <message>
        <source>Its session also holds</source>
        <translation>Su sesión también retiene</translation>
    </message>
    <message>
        <source>Its session also waits for</source>
        <translation>Su sesión también espera</translation>
    </message>
    <message>
        <source>Its session has more</source>
        <translation>Su sesión tiene más</translation>
    </message>
    <message numerus="yes">
        <source>%n more lock(s). Filter by the session to list them.</source>
        <translation>
            <numerusform>%n bloqueo más. Filtra por la sesión para verlo.</numerusform>
            <numerusform>%n bloqueos más. Filtra por la sesión para verlos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The node went before it could be read.</source>
        <translation>El nodo desapareció antes de poder leerlo.</translation>
    </message>
    <message>
        <source>Session, token and data</source>
        <translation>Sesión, token y datos</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::LearnPage</name>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Open a &amp;Lesson…</source>
        <translation>Abrir una &amp;lección…</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>Abrir una lección</translation>
    </message>
    <message>
        <source>Lessons (*.json)</source>
        <translation>Lecciones (*.json)</translation>
    </message>
    <message>
        <source>Open a Countere&amp;xample…</source>
        <translation>Abrir un &amp;contraejemplo…</translation>
    </message>
    <message>
        <source>Open a counterexample</source>
        <translation>Abrir un contraejemplo</translation>
    </message>
    <message>
        <source>Schedules (*.json)</source>
        <translation>Intercalados (*.json)</translation>
    </message>
    <message>
        <source>&amp;Open a Script…</source>
        <translation>&amp;Abrir un script…</translation>
    </message>
    <message>
        <source>Open a script</source>
        <translation>Abrir un script</translation>
    </message>
    <message>
        <source>Lua scripts (*.lua)</source>
        <translation>Scripts de Lua (*.lua)</translation>
    </message>
    <message>
        <source>&amp;Save the Script…</source>
        <translation>&amp;Guardar el script…</translation>
    </message>
    <message>
        <source>Save the script</source>
        <translation>Guardar el script</translation>
    </message>
    <message>
        <source>&amp;Restore the Lesson&apos;s Script</source>
        <translation>&amp;Restaurar el script de la lección</translation>
    </message>
    <message>
        <source>Export the &amp;Diagram…</source>
        <translation>Exportar el &amp;diagrama…</translation>
    </message>
    <message>
        <source>&amp;Export Scripts and Progress…</source>
        <translation>&amp;Exportar scripts y progreso…</translation>
    </message>
    <message>
        <source>Choose a folder for your scripts and progress</source>
        <translation>Elige una carpeta para tus scripts y tu progreso</translation>
    </message>
    <message>
        <source>Your scripts and progress.json are in %1.</source>
        <translation>Tus scripts y progress.json están en %1.</translation>
    </message>
    <message>
        <source>Reset &amp;All Progress…</source>
        <translation>Restablecer &amp;todo el progreso…</translation>
    </message>
    <message>
        <source>Forget all ticks, and all your scripts?</source>
        <translation>¿Olvidar todas las marcas y todos tus scripts?</translation>
    </message>
    <message>
        <source>Export them first if you want to keep them.</source>
        <translation>Expórtalos antes si quieres conservarlos.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Finished Recipes in &amp;Java and Python</source>
        <translation>Recetas terminadas en &amp;Java y Python</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::Listening</name>
    <message>
        <source>its session is ended</source>
        <translation>se termina su sesión</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::LiveFigures</name>
    <message>
        <source>%1 ✕ lost</source>
        <translation>%1 ✕ perdida</translation>
    </message>
    <message>
        <source>Stock: %1</source>
        <translation>Existencias: %1</translation>
    </message>
    <message>
        <source>Grants a second</source>
        <translation>Concesiones por segundo</translation>
    </message>
    <message>
        <source>Queue length</source>
        <translation>Longitud de la cola</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>Distribución</translation>
    </message>
    <message>
        <source>Grants/s</source>
        <translation>Turnos/s</translation>
    </message>
    <message>
        <source>Median wait</source>
        <translation>Espera 50%</translation>
    </message>
    <message>
        <source>99% wait</source>
        <translation>Espera 99%</translation>
    </message>
    <message>
        <source>Median hold</source>
        <translation>Retención 50%</translation>
    </message>
    <message>
        <source>Wakes/grant</source>
        <translation>Avisos/turno</translation>
    </message>
    <message>
        <source>Requests/grant</source>
        <translation>Peticiones/turno</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>Equidad</translation>
    </message>
    <message>
        <source>A violation means that the recipe failed.
A stale holder was frozen or force-released, which no recipe can prevent.
A stale write is refused by the resource for its outdated fencing token.</source>
        <translation>Una violación significa que la receta falló.
Un titular obsoleto se congeló o sufrió una liberación forzada, algo que ninguna receta puede evitar.
El recurso rechaza una escritura obsoleta porque su token de fencing está desactualizado.</translation>
    </message>
    <message>
        <source>99%, rising</source>
        <translation>99%, al alza</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Rendimiento</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Tiempo (s)</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>Clientes</translation>
    </message>
    <message>
        <source>Duration (ms)</source>
        <translation>Duración (ms)</translation>
    </message>
    <message>
        <source>Share (%)</source>
        <translation>Proporción (%)</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>Esperas</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Retenciones</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::LoadingBar</name>
    <message>
        <source>Open a server&apos;s data folder, or a folder of recordings</source>
        <translation>Abrir la carpeta de datos de un servidor o una carpeta de grabaciones</translation>
    </message>
    <message>
        <source>This folder has only snapshots. Choose the server&apos;s dataLogDir</source>
        <translation>Esta carpeta solo tiene instantáneas. Elige el dataLogDir del servidor</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Leyendo %1…</translation>
    </message>
    <message>
        <source>Reading the rest of %1…</source>
        <translation>Leyendo el resto de %1…</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::LockPanel</name>
    <message>
        <source>Rules ▾</source>
        <translation>Reglas ▾</translation>
    </message>
    <message>
        <source>Copy report</source>
        <translation>Copiar informe</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Propietario</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Nodo</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>En cola</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Retenido</translation>
    </message>
    <message>
        <source>Waits for</source>
        <translation>Espera a</translation>
    </message>
    <message>
        <source>Contenders</source>
        <translation>Contendientes</translation>
    </message>
    <message>
        <source>How to read the nodes at and below this path</source>
        <translation>Cómo interpretar los nodos en esta ruta y bajo ella</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Bloqueos</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Pista: %1</translation>
    </message>
    <message>
        <source>No contender can be shown.</source>
        <translation>No se puede mostrar ningún contendiente.</translation>
    </message>
    <message>
        <source>This path is empty. If it is a lock, a client that takes it appears here at once.</source>
        <translation>Esta ruta está vacía. Si es un bloqueo, el cliente que lo tome aparecerá aquí al instante.</translation>
    </message>
    <message>
        <source>This lock is free. A client that takes it appears here at once.</source>
        <translation>Este bloqueo está libre. El cliente que lo tome aparecerá aquí al instante.</translation>
    </message>
    <message>
        <source>This path does not exist on the server. It is watched in case it appears.</source>
        <translation>Esta ruta no existe en el servidor. Se vigila por si aparece.</translation>
    </message>
    <message>
        <source>A rule says to ignore this path. Rules changes that.</source>
        <translation>Una regla indica que se ignore esta ruta. Puedes cambiarlo en Reglas.</translation>
    </message>
    <message>
        <source>No lock is here at this moment. Choose another moment, or another lock.</source>
        <translation>No hay ningún bloqueo aquí en este momento. Elige otro momento u otro bloqueo.</translation>
    </message>
    <message>
        <source>Starting a private ZooKeeper…</source>
        <translation>Iniciando un ZooKeeper privado…</translation>
    </message>
    <message>
        <source>Not connected. Connect to an ensemble (Ctrl+K), or start the sandbox from the File menu.</source>
        <translation>Sin conectar. Conéctate a un clúster (Ctrl+K) o inicia el entorno de pruebas desde el menú Archivo.</translation>
    </message>
    <message>
        <source>Reading the locks…</source>
        <translation>Leyendo los bloqueos…</translation>
    </message>
    <message>
        <source>Locks appear here once a server answers.</source>
        <translation>Los bloqueos aparecen aquí cuando responde un servidor.</translation>
    </message>
    <message>
        <source>No lock is below the watched paths yet. Search the ensemble with Find locks, add a path, or start clients in Simulate.</source>
        <translation>Aún no hay ningún bloqueo bajo las rutas vigiladas. Explora el clúster con Buscar bloqueos, añade una ruta o inicia clientes en Simular.</translation>
    </message>
    <message>
        <source>No lock is at this very path now. Choose one on the left.</source>
        <translation>Ahora no hay ningún bloqueo en esta ruta exacta. Elige uno a la izquierda.</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Explorar…</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::LockTree</name>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Bloqueos</translation>
    </message>
    <message>
        <source>No path, owner or session matches.</source>
        <translation>No coincide ninguna ruta, propietario ni sesión.</translation>
    </message>
    <message>
        <source>Filter by path, owner or session</source>
        <translation>Filtrar por ruta, propietario o sesión</translation>
    </message>
    <message>
        <source>&amp;Copy Path</source>
        <translation>&amp;Copiar ruta</translation>
    </message>
    <message>
        <source>Stop &amp;Watching</source>
        <translation>Dejar de &amp;vigilar</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::LockTreeModel</name>
    <message>
        <source>absent</source>
        <translation>ausente</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>free</source>
        <translation>libre</translation>
    </message>
    <message>
        <source>This path does not exist</source>
        <translation>Esta ruta no existe</translation>
    </message>
    <message>
        <source>No lock here yet</source>
        <translation>Aún no hay ningún bloqueo aquí</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Bloqueo</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Tienen</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Esp.</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::MainWindow</name>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Monitor</source>
        <translation>Monitor</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>Simular</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Lessons run on a model of ZooKeeper: nothing here touches a server</source>
        <translation>Las lecciones usan un modelo de ZooKeeper: aquí nada toca un servidor</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>The profile&apos;s colour</source>
        <translation>Color del perfil</translation>
    </message>
    <message>
        <source>L&amp;earn</source>
        <translation>Apren&amp;der</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;New Window</source>
        <translation>&amp;Nueva ventana</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>&amp;Connect…</source>
        <translation>&amp;Conectar…</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Start the Sand&amp;box</source>
        <translation>Iniciar el entorno de &amp;pruebas</translation>
    </message>
    <message>
        <source>&amp;Disconnect</source>
        <translation>&amp;Desconectar</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>Stop &amp;Recording</source>
        <translation>Detener la &amp;grabación</translation>
    </message>
    <message>
        <source>&amp;Record…</source>
        <translation>&amp;Grabar…</translation>
    </message>
    <message>
        <source>&amp;Open a Server&apos;s Folder…</source>
        <translation>&amp;Abrir la carpeta de un servidor…</translation>
    </message>
    <message>
        <source>Open a R&amp;ecording…</source>
        <translation>Abrir una g&amp;rabación…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Open a recording</source>
        <translation>Abrir una grabación</translation>
    </message>
    <message>
        <source>Recordings (*.jsonl *.lockrec)</source>
        <translation>Grabaciones (*.jsonl *.lockrec)</translation>
    </message>
    <message>
        <source>Close &amp;Window</source>
        <translation>Cerrar &amp;ventana</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Locks</source>
        <translation>Blo&amp;queos</translation>
    </message>
    <message>
        <source>F&amp;ilter</source>
        <translation>&amp;Filtrar</translation>
    </message>
    <message>
        <source>Ctrl+F</source>
        <translation>Ctrl+F</translation>
    </message>
    <message>
        <source>Add a &amp;Path…</source>
        <translation>&amp;Añadir una ruta…</translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation>Ctrl+N</translation>
    </message>
    <message>
        <source>&amp;Find Locks…</source>
        <translation>&amp;Buscar bloqueos…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F</source>
        <translation>Ctrl+Shift+F</translation>
    </message>
    <message>
        <source>&amp;Long-Hold Threshold…</source>
        <translation>&amp;Umbral de retención larga…</translation>
    </message>
    <message>
        <source>&amp;Ask to Release…</source>
        <translation>&amp;Pedir que libere…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation>Ctrl+Shift+A</translation>
    </message>
    <message>
        <source>Force &amp;Release…</source>
        <translation>&amp;Liberación forzada…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+X</source>
        <translation>Ctrl+Shift+X</translation>
    </message>
    <message>
        <source>&amp;Copy Report</source>
        <translation>&amp;Copiar informe</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Audit Lo&amp;g…</source>
        <translation>Re&amp;gistro de auditoría…</translation>
    </message>
    <message>
        <source>Pause &amp;Monitoring</source>
        <translation>Pausar el &amp;monitor</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>&amp;Simulation</source>
        <translation>&amp;Simulación</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Iniciar</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>&amp;Detener</translation>
    </message>
    <message>
        <source>Shift+F5</source>
        <translation>Shift+F5</translation>
    </message>
    <message>
        <source>&amp;Pause or Resume</source>
        <translation>&amp;Pausar o reanudar</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>&amp;Open a Scenario…</source>
        <translation>&amp;Abrir un escenario…</translation>
    </message>
    <message>
        <source>Sa&amp;ve the Scenario…</source>
        <translation>&amp;Guardar el escenario…</translation>
    </message>
    <message>
        <source>Ctrl+S</source>
        <translation>Ctrl+S</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Ctrl+%1</source>
        <translation>Ctrl+%1</translation>
    </message>
    <message>
        <source>&amp;Overview</source>
        <translation>&amp;Resumen</translation>
    </message>
    <message>
        <source>By O&amp;wner</source>
        <translation>Por &amp;propietario</translation>
    </message>
    <message>
        <source>The Selected Loc&amp;k</source>
        <translation>&amp;Bloqueo seleccionado</translation>
    </message>
    <message>
        <source>Alt+%1</source>
        <translation>Alt+%1</translation>
    </message>
    <message>
        <source>Theme of the D&amp;esktop</source>
        <translation>Tema del &amp;escritorio</translation>
    </message>
    <message>
        <source>L&amp;ight Theme</source>
        <translation>Tema &amp;claro</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>Tema &amp;oscuro</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;About Lockscope</source>
        <translation>&amp;Acerca de Lockscope</translation>
    </message>
    <message>
        <source>Lockscope %1
A monitor and simulator for ZooKeeper locks.

Profiles: %2
Audit log: %3</source>
        <translation>Lockscope %1
Un monitor y simulador de bloqueos de ZooKeeper.

Perfiles: %2
Registro de auditoría: %3</translation>
    </message>
    <message>
        <source>The Spanish and Chinese translations were made by a language model.</source>
        <translation>Las traducciones al español y al chino las hizo un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>The plots are drawn by Qt Charts, which is under the GNU GPL, version 3.</source>
        <translation>Los gráficos se dibujan con Qt Charts, que está bajo la GNU GPL, versión 3.</translation>
    </message>
    <message>
        <source>About Lockscope</source>
        <translation>Acerca de Lockscope</translation>
    </message>
    <message>
        <source>History of %1</source>
        <translation>Historial de %1</translation>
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
            <numerusform>%Ln bloqueo</numerusform>
            <numerusform>%Ln bloqueos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln contender(s)</source>
        <translation>
            <numerusform>%Ln contendiente</numerusform>
            <numerusform>%Ln contendientes</numerusform>
        </translation>
    </message>
    <message>
        <source>ages by this machine&apos;s clock</source>
        <translation>antigüedad según el reloj de esta máquina</translation>
    </message>
    <message>
        <source>● recording</source>
        <translation>● grabando</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>&amp;Browse Nodes…</source>
        <translation>E&amp;xplorar nodos…</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>&amp;Servers…</source>
        <translation>Ser&amp;vidores…</translation>
    </message>
    <message>
        <source>Release by &amp;Owner…</source>
        <translation>Liberar por pr&amp;opietario…</translation>
    </message>
    <message>
        <source>Clea&amp;n Up…</source>
        <translation>L&amp;impiar…</translation>
    </message>
    <message>
        <source>&amp;Contention</source>
        <translation>Co&amp;ntención</translation>
    </message>
    <message>
        <source>P&amp;roblems</source>
        <translation>P&amp;roblemas</translation>
    </message>
    <message>
        <source>&amp;Connect Your Program…</source>
        <translation>&amp;Conecta tu programa…</translation>
    </message>
    <message>
        <source>Put a &amp;Lock on Trial…</source>
        <translation>Poner un &amp;bloqueo a prueba…</translation>
    </message>
    <message numerus="yes">
        <source>the monitor uses %Ln watch(es)</source>
        <translation>
            <numerusform>el monitor usa %Ln watch</numerusform>
            <numerusform>el monitor usa %Ln watches</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;Guided Walks</source>
        <translation>&amp;Recorridos guiados</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Presentar</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::ManualDialog</name>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>The manual is in English.</source>
        <translation>El manual está en inglés.</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::MessageChart</name>
    <message>
        <source>Message chart</source>
        <translation>Diagrama de mensajes</translation>
    </message>
    <message numerus="yes">
        <source>%n session(s)</source>
        <translation>
            <numerusform>%n sesión</numerusform>
            <numerusform>%n sesiones</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lockscope::ui::MessagePanel</name>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>This lock</source>
        <translation>Este bloqueo</translation>
    </message>
    <message>
        <source>Only the selected lock</source>
        <translation>Solo el bloqueo seleccionado</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Only failed requests</source>
        <translation>Solo las peticiones fallidas</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Sesión</translation>
    </message>
    <message>
        <source>Export ▾</source>
        <translation>Exportar ▾</translation>
    </message>
    <message>
        <source>As a Table…</source>
        <translation>Como tabla…</translation>
    </message>
    <message>
        <source>Export the messages</source>
        <translation>Exportar los mensajes</translation>
    </message>
    <message>
        <source>As a Picture…</source>
        <translation>Como imagen…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Requests, replies and events appear here as they happen.</source>
        <translation>Las peticiones, las respuestas y los eventos aparecen aquí según ocurren.</translation>
    </message>
    <message>
        <source>Only the sandbox can listen to its clients. Start it from the File menu.</source>
        <translation>Solo el entorno de pruebas puede escuchar a sus clientes. Inícialo desde el menú Archivo.</translation>
    </message>
    <message>
        <source>All sessions</source>
        <translation>Todas las sesiones</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::MonitorPage</name>
    <message>
        <source>Add path…</source>
        <translation>Añadir ruta…</translation>
    </message>
    <message>
        <source>Find locks…</source>
        <translation>Buscar bloqueos…</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Vistas</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>By owner</source>
        <translation>Por propietario</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Bloqueo</translation>
    </message>
    <message>
        <source>This is how things stood at %1.</source>
        <translation>Así estaban las cosas en este momento: %1.</translation>
    </message>
    <message>
        <source>This moment is in a gap, so the picture is how things stood before it.</source>
        <translation>Este momento cae en un hueco, así que se muestra cómo estaban las cosas antes.</translation>
    </message>
    <message>
        <source>You can still connect to an ensemble, open a recording or use Learn.</source>
        <translation>Aun así puedes conectarte a un clúster, abrir una grabación o usar Aprender.</translation>
    </message>
    <message>
        <source>Still trying.</source>
        <translation>Se sigue intentando.</translation>
    </message>
    <message>
        <source>Stale: reconnecting.</source>
        <translation>Desactualizado: reconectando.</translation>
    </message>
    <message>
        <source>Monitoring is paused.</source>
        <translation>El monitor está en pausa.</translation>
    </message>
    <message>
        <source>Add a path</source>
        <translation>Añadir una ruta</translation>
    </message>
    <message>
        <source>Watch the locks at and below this path. It need not exist yet.</source>
        <translation>Vigila los bloqueos en esta ruta y bajo ella. No hace falta que exista todavía.</translation>
    </message>
    <message>
        <source>Long holds</source>
        <translation>Retenciones largas</translation>
    </message>
    <message>
        <source>Report a hold or a wait that lasts longer than this, such as 30s or 5m.</source>
        <translation>Avisar de una retención o una espera que dure más que esto, por ejemplo 30s o 5m.</translation>
    </message>
    <message>
        <source>Contention</source>
        <translation>Contención</translation>
    </message>
    <message>
        <source>Nodes read</source>
        <translation>Nodos leídos</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Reading the nodes: %p%</source>
        <translation>Leyendo los nodos: %p%</translation>
    </message>
    <message>
        <source>Problems: %1</source>
        <translation>Problemas: %1</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::MovePanel</name>
    <message>
        <source>Your next move</source>
        <translation>Tu próxima jugada</translation>
    </message>
    <message>
        <source>More ▾</source>
        <translation>Más ▾</translation>
    </message>
    <message>
        <source>More moves of %1</source>
        <translation>Más jugadas de %1</translation>
    </message>
    <message>
        <source>Acquire</source>
        <translation>Adquirir</translation>
    </message>
    <message>
        <source>Read lock</source>
        <translation>Lectura</translation>
    </message>
    <message>
        <source>Write lock</source>
        <translation>Escritura</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Liberar</translation>
    </message>
    <message>
        <source>Sell one</source>
        <translation>Vender uno</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Receive</source>
        <translation>Recibir</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Desistir</translation>
    </message>
    <message>
        <source>Break link</source>
        <translation>Cortar enlace</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>Caída</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Congelar</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Delete node</source>
        <translation>Eliminar nodo</translation>
    </message>
    <message>
        <source>Expire</source>
        <translation>Expirar</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::NodeTree</name>
    <message>
        <source>Node</source>
        <translation>Nodo</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>Qué es</translation>
    </message>
    <message>
        <source>Not readable</source>
        <translation>No legible</translation>
    </message>
    <message>
        <source>Show more: %L1 left</source>
        <translation>Mostrar más: quedan %L1</translation>
    </message>
    <message>
        <source>No name matches</source>
        <translation>Ningún nombre coincide</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::Operations</name>
    <message>
        <source>Asking the server…</source>
        <translation>Consultando al servidor…</translation>
    </message>
    <message numerus="yes">
        <source>The report on %n lock(s) is on the clipboard, as Markdown.</source>
        <translation>
            <numerusform>El informe de %n bloqueo está en el portapapeles, en Markdown.</numerusform>
            <numerusform>El informe de %n bloqueos está en el portapapeles, en Markdown.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 sessions</source>
        <translation>%1 sesiones</translation>
    </message>
    <message>
        <source>Keeping out %1 for another %2. New nodes removed: %3.</source>
        <translation>Excluyendo a %1 durante %2 más. Nodos nuevos eliminados: %3.</translation>
    </message>
    <message>
        <source>Removing empty parents: %L1 of %L2.</source>
        <translation>Eliminando padres vacíos: %L1 de %L2.</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::OverviewPanel</name>
    <message>
        <source>gone</source>
        <translation>eliminado</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Mostrar todo</translation>
    </message>
    <message>
        <source>Elections</source>
        <translation>Elecciones</translation>
    </message>
    <message>
        <source>Show elections</source>
        <translation>Mostrar elecciones</translation>
    </message>
    <message>
        <source>Free locks</source>
        <translation>Libres</translation>
    </message>
    <message>
        <source>Show free locks</source>
        <translation>Mostrar bloqueos libres</translation>
    </message>
    <message>
        <source>All locks</source>
        <translation>Todos los bloqueos</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Copy report</source>
        <translation>Copiar informe</translation>
    </message>
    <message>
        <source>Release…</source>
        <translation>Liberar…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln lock(s) selected</source>
        <translation>
            <numerusform>%Ln bloqueo seleccionado</numerusform>
            <numerusform>%Ln bloqueos seleccionados</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the locks…</source>
        <translation>Leyendo los bloqueos…</translation>
    </message>
    <message>
        <source>Not connected.</source>
        <translation>Sin conectar.</translation>
    </message>
    <message>
        <source>No lock is below the watched paths. Find locks searches the ensemble.</source>
        <translation>No hay ningún bloqueo bajo las rutas vigiladas. Buscar bloqueos explora el clúster.</translation>
    </message>
    <message>
        <source>The folder, the filter or the boxes above hide every lock.</source>
        <translation>La carpeta, el filtro o las casillas de arriba ocultan todos los bloqueos.</translation>
    </message>
    <message>
        <source>These locks differ only by a key. Open lists them.</source>
        <translation>Estos bloqueos solo difieren en una clave. Abrir los enumera.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s). The order is held while the pointer is over the table.</source>
        <translation>
            <numerusform>%Ln fila. El orden se mantiene mientras el puntero está sobre la tabla.</numerusform>
            <numerusform>%Ln filas. El orden se mantiene mientras el puntero está sobre la tabla.</numerusform>
        </translation>
    </message>
    <message>
        <source>No lock was recognised on this ensemble. One that is taken appears here at once.</source>
        <translation>No se reconoció ningún bloqueo en este clúster. El que se tome aparece aquí al instante.</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::OwnersPanel</name>
    <message>
        <source>Root blocker</source>
        <translation>Bloqueador raíz</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>Desconectado</translation>
    </message>
    <message>
        <source>Host not known</source>
        <translation>Host desconocido</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>ya no está</translation>
    </message>
    <message>
        <source>Host and session</source>
        <translation>Host y sesión</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Bloquea</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Retiene</translation>
    </message>
    <message>
        <source>Waits for</source>
        <translation>Espera</translation>
    </message>
    <message>
        <source>Hosts and sessions</source>
        <translation>Hosts y sesiones</translation>
    </message>
    <message>
        <source>Copy report</source>
        <translation>Copiar informe</translation>
    </message>
    <message>
        <source>Release all…</source>
        <translation>Liberar todo…</translation>
    </message>
    <message>
        <source>No session holds or waits for a lock.</source>
        <translation>Ninguna sesión retiene ni espera un bloqueo.</translation>
    </message>
    <message>
        <source>No owner matches the filter.</source>
        <translation>Ningún propietario coincide con el filtro.</translation>
    </message>
    <message>
        <source>Select a host or a session. Root blockers come first.</source>
        <translation>Selecciona un host o una sesión. Los bloqueadores raíz van primero.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln session(s) selected</source>
        <translation>
            <numerusform>%Ln sesión seleccionada</numerusform>
            <numerusform>%Ln sesiones seleccionadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Other nodes</source>
        <translation>Otros nodos</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Nodo</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>All nodes</source>
        <translation>Todos los nodos</translation>
    </message>
    <message>
        <source>All the ephemeral nodes of the selected sessions appear here.</source>
        <translation>Aquí aparecen todos los nodos efímeros de las sesiones seleccionadas.</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::Plot</name>
    <message>
        <source>Right-click to export.</source>
        <translation>Haz clic derecho para exportar.</translation>
    </message>
    <message>
        <source>Export as SVG or PNG…</source>
        <translation>Exportar como SVG o PNG…</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>como mínimo</translation>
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
        <translation>Salir de la presentación (Esc)</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::ProblemCard</name>
    <message>
        <source>This is normal:</source>
        <translation>Esto es normal:</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Copy report</source>
        <translation>Copiar informe</translation>
    </message>
    <message>
        <source>Release…</source>
        <translation>Liberar…</translation>
    </message>
    <message>
        <source>%1 · urgent</source>
        <translation>%1 · urgente</translation>
    </message>
    <message numerus="yes">
        <source>Writes a rule for %Ln path(s), starting with %1.</source>
        <translation>
            <numerusform>Escribe una regla para %Ln ruta, %1.</numerusform>
            <numerusform>Escribe una regla para %Ln rutas, empezando por %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lockscope::ui::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more problem(s), of less weight.</source>
        <translation>
            <numerusform>%Ln problema más, de menor peso.</numerusform>
            <numerusform>%Ln problemas más, de menor peso.</numerusform>
        </translation>
    </message>
    <message>
        <source>Whether there is a problem is not known now.</source>
        <translation>Ahora no se sabe si hay algún problema.</translation>
    </message>
    <message>
        <source>No lock is stuck. The findings at the side are worth a look.</source>
        <translation>Ningún bloqueo está atascado. Conviene mirar los hallazgos del lateral.</translation>
    </message>
    <message numerus="yes">
        <source>No problem among %Ln lock(s).</source>
        <translation>
            <numerusform>Ningún problema en %Ln bloqueo.</numerusform>
            <numerusform>Ningún problema en %Ln bloqueos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lockscope::ui::ProgramDialog</name>
    <message>
        <source>The sandbox&apos;s address</source>
        <translation>Dirección del entorno de pruebas</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Puerto</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Start the sandbox</source>
        <translation>Iniciar el entorno de pruebas</translation>
    </message>
    <message>
        <source>Stop the simulated clients</source>
        <translation>Detener los clientes simulados</translation>
    </message>
    <message>
        <source>Connect your program</source>
        <translation>Conecta tu programa</translation>
    </message>
    <message>
        <source>Any free one</source>
        <translation>Cualquiera libre</translation>
    </message>
    <message>
        <source>Use and remember</source>
        <translation>Usar y recordar</translation>
    </message>
    <message>
        <source>Give your program this address in place of its ZooKeeper. Only programs on this machine can reach it.</source>
        <translation>Dale a tu programa esta dirección en lugar de la de su ZooKeeper. Solo los programas de esta máquina pueden llegar a ella.</translation>
    </message>
    <message>
        <source>Its locks appear in Monitor by themselves, with the watches that it sets. Messages, below the lock, shows its calls. The fault buttons in Simulate work on its sessions.</source>
        <translation>Sus bloqueos aparecen solos en Monitor, con los watches que pone. Mensajes, debajo del bloqueo, muestra sus llamadas. Los botones de fallos de Simular actúan sobre sus sesiones.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Starting the sandbox…</source>
        <translation>Iniciando el entorno de pruebas…</translation>
    </message>
    <message>
        <source>The window is connected to another ensemble. Starting the sandbox disconnects it.</source>
        <translation>La ventana está conectada a otro clúster. Iniciar el entorno de pruebas la desconecta.</translation>
    </message>
    <message>
        <source>The sandbox is not running.</source>
        <translation>El entorno de pruebas no está en marcha.</translation>
    </message>
    <message>
        <source>No program has connected yet.</source>
        <translation>Aún no se ha conectado ningún programa.</translation>
    </message>
    <message numerus="yes">
        <source>%n outside session(s) connected.</source>
        <translation>
            <numerusform>%n sesión externa conectada.</numerusform>
            <numerusform>%n sesiones externas conectadas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lockscope::ui::QueueView</name>
    <message>
        <source>Queue</source>
        <translation>Cola</translation>
    </message>
    <message>
        <source>Waits for %1</source>
        <translation>Espera a %1</translation>
    </message>
    <message>
        <source>%1, ASSUMED</source>
        <translation>%1, SUPUESTO</translation>
    </message>
    <message>
        <source>arrows are assumed: each one should watch the node ahead</source>
        <translation>las flechas son supuestas: cada uno debería vigilar el nodo anterior</translation>
    </message>
    <message>
        <source>arrows assumed</source>
        <translation>flechas supuestas</translation>
    </message>
    <message>
        <source>arrows are the watches that were really set</source>
        <translation>las flechas son los watches que se pusieron de verdad</translation>
    </message>
    <message>
        <source>real watches</source>
        <translation>watches reales</translation>
    </message>
    <message>
        <source>woken</source>
        <translation>despertado</translation>
    </message>
    <message>
        <source>Watches %1</source>
        <translation>Tiene un watch en %1</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::ReleaseDialog</name>
    <message>
        <source>Ask to release</source>
        <translation>Pedir que libere</translation>
    </message>
    <message>
        <source>Remove waiter</source>
        <translation>Quitar de la cola</translation>
    </message>
    <message>
        <source>Force release</source>
        <translation>Liberación forzada</translation>
    </message>
    <message>
        <source>Ensemble</source>
        <translation>Clúster</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Nodo</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Sesión</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Ask %1 to release %2?</source>
        <translation>¿Pedir a %1 que libere %2?</translation>
    </message>
    <message>
        <source>Remove %1 from the queue of %2?</source>
        <translation>¿Quitar a %1 de la cola de %2?</translation>
    </message>
    <message>
        <source>Take %2 away from %1?</source>
        <translation>¿Quitarle %2 a %1?</translation>
    </message>
    <message>
        <source>This node has gone meanwhile, so there is nothing to do.</source>
        <translation>Este nodo ha desaparecido entretanto, así que no hay nada que hacer.</translation>
    </message>
    <message>
        <source>Its place has changed meanwhile. Close this and look again.</source>
        <translation>Su lugar ha cambiado entretanto. Cierra esto y vuelve a mirar.</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::ReplayBar</name>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Close the history</source>
        <translation>Cerrar el historial</translation>
    </message>
    <message>
        <source>Previous event</source>
        <translation>Evento anterior</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
    <message>
        <source>Next event</source>
        <translation>Evento siguiente</translation>
    </message>
    <message>
        <source>Alt+Right</source>
        <translation>Alt+Right</translation>
    </message>
    <message>
        <source>Go to time…</source>
        <translation>Ir a la hora…</translation>
    </message>
    <message>
        <source>Go to time</source>
        <translation>Ir a la hora</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message numerus="yes">
        <source>%Ln incident(s)</source>
        <translation>
            <numerusform>%Ln incidente</numerusform>
            <numerusform>%Ln incidentes</numerusform>
        </translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>This history runs from %1 to %2.</source>
        <translation>Este historial va de %1 a %2.</translation>
    </message>
    <message>
        <source>Give a date and time, a time of day such as 03:00, or -2h for two hours before the end.</source>
        <translation>Indica una fecha y hora, una hora del día como 03:00, o -2h para dos horas antes del final.</translation>
    </message>
    <message>
        <source>Incidents</source>
        <translation>Incidentes</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Bloqueo</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Qué pasó</translation>
    </message>
    <message>
        <source>Choose one to see its lock just before it happened.</source>
        <translation>Elige uno para ver su bloqueo justo antes de que ocurriera.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Filter by lock, owner or kind</source>
        <translation>Filtrar por bloqueo, propietario o tipo</translation>
    </message>
    <message>
        <source>Read the rest</source>
        <translation>Leer el resto</translation>
    </message>
    <message>
        <source>Going to %1…</source>
        <translation>Yendo a %1…</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::RulesMenu</name>
    <message>
        <source>R&amp;ules</source>
        <translation>&amp;Reglas</translation>
    </message>
    <message>
        <source>Connect to an ensemble first</source>
        <translation>Conéctate primero a un clúster</translation>
    </message>
    <message>
        <source>For %1 and below</source>
        <translation>Para %1 y sus subrutas</translation>
    </message>
    <message>
        <source>&amp;Role</source>
        <translation>&amp;Rol</translation>
    </message>
    <message>
        <source>&amp;Automatic</source>
        <translation>&amp;Automático</translation>
    </message>
    <message>
        <source>&amp;Lock: long holds are findings</source>
        <translation>&amp;Bloqueo: las retenciones largas son hallazgos</translation>
    </message>
    <message>
        <source>&amp;Election: long holds are normal</source>
        <translation>&amp;Elección: las retenciones largas son normales</translation>
    </message>
    <message>
        <source>&amp;Threshold: %1…</source>
        <translation>&amp;Umbral: %1…</translation>
    </message>
    <message>
        <source>&amp;Threshold…</source>
        <translation>&amp;Umbral…</translation>
    </message>
    <message>
        <source>&amp;Ignore</source>
        <translation>&amp;Ignorar</translation>
    </message>
    <message>
        <source>&amp;Dialect</source>
        <translation>&amp;Dialecto</translation>
    </message>
    <message>
        <source>&amp;Systems</source>
        <translation>&amp;Sistemas</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>Report holds and waits at and below %1 that last longer than this, such as 30s or 2h. Leave it empty to use the general threshold.</source>
        <translation>Avisar de las retenciones y esperas en %1 y sus subrutas que duren más que esto, por ejemplo 30s o 2h. Déjalo vacío para usar el umbral general.</translation>
    </message>
    <message>
        <source>&amp;Forget the Rule for</source>
        <translation>&amp;Olvidar la regla de</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::ScenarioForm</name>
    <message>
        <source>Scenario</source>
        <translation>Escenario</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Receta</translation>
    </message>
    <message>
        <source>A script from a file…</source>
        <translation>Un script de un archivo…</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>One lock, or several with commas between, taken in that order</source>
        <translation>Un bloqueo, o varios separados por comas, que se toman en ese orden</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>Clientes</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>Sesiones</translation>
    </message>
    <message>
        <source>one each</source>
        <translation>una por cliente</translation>
    </message>
    <message>
        <source>Readers</source>
        <translation>Lectores</translation>
    </message>
    <message>
        <source>Leases</source>
        <translation>Permisos</translation>
    </message>
    <message>
        <source>Hold time</source>
        <translation>Retención</translation>
    </message>
    <message>
        <source>Time inside: 250ms, or a range such as 1s - 3s</source>
        <translation>Tiempo dentro: 250ms, o un intervalo como 1s - 3s</translation>
    </message>
    <message>
        <source>Think time</source>
        <translation>Descanso</translation>
    </message>
    <message>
        <source>Time between rounds: 250ms, or a range such as 1s - 3s</source>
        <translation>Tiempo entre rondas: 250ms, o un intervalo como 1s - 3s</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>sin límite</translation>
    </message>
    <message>
        <source>Stop after</source>
        <translation>Parar tras</translation>
    </message>
    <message>
        <source>Such as 30s</source>
        <translation>Por ejemplo, 30s</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Entorno</translation>
    </message>
    <message>
        <source>1 server</source>
        <translation>1 servidor</translation>
    </message>
    <message>
        <source>3 servers</source>
        <translation>3 servidores</translation>
    </message>
    <message>
        <source>Runs on</source>
        <translation>Se ejecuta en</translation>
    </message>
    <message>
        <source>Use the lock</source>
        <translation>Usar el bloqueo</translation>
    </message>
    <message>
        <source>Fencing</source>
        <translation>Fencing</translation>
    </message>
    <message>
        <source>The resource refuses a write with an outdated token</source>
        <translation>El recurso rechaza una escritura con un token desactualizado</translation>
    </message>
    <message>
        <source>Open a script</source>
        <translation>Abrir un script</translation>
    </message>
    <message>
        <source>Lua scripts (*.lua)</source>
        <translation>Scripts de Lua (*.lua)</translation>
    </message>
    <message>
        <source>A client takes at most 10 locks.</source>
        <translation>Un cliente toma como máximo 10 bloqueos.</translation>
    </message>
    <message>
        <source>Put the shorter time first.</source>
        <translation>Pon primero el tiempo más corto.</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::ScriptEditor</name>
    <message>
        <source>The script</source>
        <translation>El script</translation>
    </message>
    <message>
        <source>%1 is at line %2.</source>
        <translation>%1 está en la línea %2.</translation>
    </message>
    <message>
        <source>Write acquire and release here.</source>
        <translation>Escribe aquí acquire y release.</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::SearchJob</name>
    <message>
        <source>Searching: %L1 states so far…</source>
        <translation>Buscando: %L1 estados hasta ahora…</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::SecurityForm</name>
    <message>
        <source>Store password</source>
        <translation>Contraseña del almacén</translation>
    </message>
    <message>
        <source>If a store or a key has one</source>
        <translation>Si un almacén o una clave la tiene</translation>
    </message>
    <message>
        <source>None, or as the JAAS file says</source>
        <translation>Ninguno, o lo que diga el archivo JAAS</translation>
    </message>
    <message>
        <source>DIGEST-MD5, with the user and password</source>
        <translation>DIGEST-MD5, con el usuario y la contraseña</translation>
    </message>
    <message>
        <source>Kerberos</source>
        <translation>Kerberos</translation>
    </message>
    <message>
        <source>Choose the file for %1</source>
        <translation>Elige el archivo para %1</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::ServersDialog</name>
    <message>
        <source>Servers</source>
        <translation>Servidores</translation>
    </message>
    <message>
        <source>Monitoring is paused.</source>
        <translation>El monitor está en pausa.</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>Consultando al servidor…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::SimulatePage</name>
    <message>
        <source>This run</source>
        <translation>Esta ejecución</translation>
    </message>
    <message>
        <source>Compare runs</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experimento</translation>
    </message>
    <message>
        <source>Clients and faults</source>
        <translation>Clientes y fallos</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>+ Reader</source>
        <translation>+ Lector</translation>
    </message>
    <message>
        <source>Add a reader</source>
        <translation>Añadir un lector</translation>
    </message>
    <message>
        <source>+ Writer</source>
        <translation>+ Escritor</translation>
    </message>
    <message>
        <source>Add a writer</source>
        <translation>Añadir un escritor</translation>
    </message>
    <message>
        <source>+ Stuck</source>
        <translation>+ Atascado</translation>
    </message>
    <message>
        <source>Add a holder that never releases</source>
        <translation>Añadir un titular que nunca libera</translation>
    </message>
    <message>
        <source>+ By hand</source>
        <translation>+ Manual</translation>
    </message>
    <message>
        <source>Add a client that acquires and releases when you say so</source>
        <translation>Añadir un cliente que adquiere y libera cuando tú lo digas</translation>
    </message>
    <message>
        <source>Speed of the run</source>
        <translation>Velocidad de la ejecución</translation>
    </message>
    <message>
        <source>Slow motion stretches holds and pauses. The figures count in the run&apos;s own time.</source>
        <translation>La cámara lenta alarga las retenciones y las pausas. Las cifras se miden en el tiempo propio de la ejecución.</translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation>Velocidad real</translation>
    </message>
    <message>
        <source>%1 times slower</source>
        <translation>%1× más lento</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Choose a scenario on the left and press Start.</source>
        <translation>Elige un escenario a la izquierda y pulsa Iniciar.</translation>
    </message>
    <message>
        <source>No client has a node in the selected lock.</source>
        <translation>Ningún cliente tiene un nodo en el bloqueo seleccionado.</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Cronología</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Cola</translation>
    </message>
    <message>
        <source>Run this simulation on %1? It is not the sandbox.</source>
        <translation>¿Ejecutar esta simulación en %1? No es el entorno de pruebas.</translation>
    </message>
    <message>
        <source>Its clients open real sessions there, and take the locks %1. Other clients of those paths will have to wait for them.</source>
        <translation>Sus clientes abren ahí sesiones reales y toman los bloqueos %1. Los demás clientes de esas rutas tendrán que esperarlos.</translation>
    </message>
    <message>
        <source>Simulate there</source>
        <translation>Simular ahí</translation>
    </message>
    <message>
        <source>Open a scenario</source>
        <translation>Abrir un escenario</translation>
    </message>
    <message>
        <source>Scenarios (*.json)</source>
        <translation>Escenarios (*.json)</translation>
    </message>
    <message>
        <source>Save the scenario</source>
        <translation>Guardar el escenario</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>A history is open in Monitor, and has no figures of a run. Start closes it.</source>
        <translation>Hay un historial abierto en Monitor, y no tiene cifras de ejecución. Iniciar lo cierra.</translation>
    </message>
    <message>
        <source>Starting the sandbox…</source>
        <translation>Iniciando el entorno de pruebas…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En marcha</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Deteniendo…</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Terminada</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %2 · %3 · %n grant(s)</source>
        <translation>
            <numerusform>%1 · %2 · %3 · %n concesión</numerusform>
            <numerusform>%1 · %2 · %3 · %n concesiones</numerusform>
        </translation>
    </message>
    <message>
        <source>Clients create nodes. Allow changes at the top, or start the sandbox from the File menu.</source>
        <translation>Los clientes crean nodos. Marca Permitir cambios arriba, o inicia el entorno de pruebas desde el menú Archivo.</translation>
    </message>
    <message>
        <source>This connection is read-only.</source>
        <translation>Esta conexión es de solo lectura.</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Mensajes</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::TimelineTools</name>
    <message>
        <source>Follow</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Keep the present in view. Drag to pan; Ctrl and the wheel zoom.</source>
        <translation>Mantiene el presente a la vista. Arrastra para desplazarte; Ctrl y la rueda hacen zoom.</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>■ Stop recording</source>
        <translation>■ Dejar de grabar</translation>
    </message>
    <message>
        <source>● Record…</source>
        <translation>● Grabar…</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>&amp;Mostrar todo</translation>
    </message>
    <message>
        <source>&amp;Fit Lanes</source>
        <translation>&amp;Ajustar carriles</translation>
    </message>
    <message>
        <source>Export as a &amp;Picture…</source>
        <translation>Exportar como &amp;imagen…</translation>
    </message>
    <message>
        <source>Export a &amp;Trace for Perfetto…</source>
        <translation>Exportar una &amp;traza para Perfetto…</translation>
    </message>
    <message>
        <source>Export a trace</source>
        <translation>Exportar una traza</translation>
    </message>
    <message>
        <source>More ▾</source>
        <translation>Más ▾</translation>
    </message>
    <message>
        <source>Record to a file</source>
        <translation>Grabar en un archivo</translation>
    </message>
    <message>
        <source>Wrote %1. Open it in Perfetto.</source>
        <translation>Se escribió %1. Ábrelo en Perfetto.</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::TimelineView</name>
    <message>
        <source>now</source>
        <translation>ahora</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lectura</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Titular</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Cronología</translation>
    </message>
    <message>
        <source>Left and right pan, plus and minus zoom, End follows live.</source>
        <translation>Izquierda y derecha desplazan, más y menos hacen zoom, Fin sigue en vivo.</translation>
    </message>
    <message>
        <source>%1 · %2 · held for %3</source>
        <translation>%1 · %2 · retenido durante %3</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Desde %1</translation>
    </message>
    <message>
        <source>%1 waited for %2</source>
        <translation>%1 esperó %2</translation>
    </message>
    <message>
        <source>Blocked by %1</source>
        <translation>Bloqueado por %1</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::Transport</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Position in the line of play</source>
        <translation>Posición en la secuencia de jugadas</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Automatic delivery</source>
        <translation>Entrega automática</translation>
    </message>
    <message>
        <source>Untick it to move each message yourself</source>
        <translation>Desmárcalo para mover tú cada mensaje</translation>
    </message>
    <message>
        <source>Speed of the messages</source>
        <translation>Velocidad de los mensajes</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Inmediata</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::TrialDialog</name>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fallida</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Superada</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>It has readers</source>
        <translation>Tiene lectores</translation>
    </message>
    <message>
        <source>It must be fair</source>
        <translation>Debe ser equitativo</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Save the verdict</source>
        <translation>Guardar el veredicto</translation>
    </message>
    <message>
        <source>Progress of the trial</source>
        <translation>Progreso de la prueba</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Pruebas</translation>
    </message>
    <message>
        <source>Put a lock on trial</source>
        <translation>Poner un bloqueo a prueba</translation>
    </message>
    <message>
        <source>The program prints ready. It answers the line &quot;acquire write&quot; with acquired, and &quot;release&quot; with released. LOCKSCOPE_SERVER and LOCKSCOPE_PATH tell it where to lock.</source>
        <translation>El programa escribe ready. A la línea «acquire write» responde acquired, y a «release», released. LOCKSCOPE_SERVER y LOCKSCOPE_PATH le dicen dónde bloquear.</translation>
    </message>
    <message>
        <source>A trial that fails shows its messages here.</source>
        <translation>Una prueba que falla muestra aquí sus mensajes.</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Open a verdict</source>
        <translation>Abrir un veredicto</translation>
    </message>
    <message>
        <source>Verdicts (*.json)</source>
        <translation>Veredictos (*.json)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Type the command that starts your program.</source>
        <translation>Escribe el comando que inicia tu programa.</translation>
    </message>
    <message>
        <source>The folder does not exist.</source>
        <translation>La carpeta no existe.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Open lesson %1</source>
        <translation>Abrir la lección %1</translation>
    </message>
    <message>
        <source>This verdict is from the file %1, and not from the command above.</source>
        <translation>Este veredicto procede del archivo %1, y no del comando de arriba.</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::WaitingPlot</name>
    <message>
        <source>Waiting over time</source>
        <translation>Espera a lo largo del tiempo</translation>
    </message>
    <message>
        <source>Other locks</source>
        <translation>Otros bloqueos</translation>
    </message>
    <message>
        <source>Waiters</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>Clients waiting at %1</source>
        <translation>Clientes en espera el %1</translation>
    </message>
    <message>
        <source>Drag to choose a period.</source>
        <translation>Arrastre para elegir un periodo.</translation>
    </message>
    <message>
        <source>No waiting was seen.</source>
        <translation>No se vio ninguna espera.</translation>
    </message>
</context>
<context>
    <name>lockscope::ui::WelcomeBar</name>
    <message>
        <source>Watch two locks</source>
        <translation>Ver dos bloqueos</translation>
    </message>
    <message>
        <source>/shared_lock is a queue. Filled cards hold, and dashed ones wait. Readers hold together, and a writer holds alone.</source>
        <translation>/shared_lock es una cola. Las tarjetas rellenas tienen el bloqueo, y las discontinuas esperan. Los lectores lo tienen juntos, y un escritor, solo.</translation>
    </message>
    <message>
        <source>/exclusive_lock is a single node. Every waiter watches it, so all wake when it is released, and one wins.</source>
        <translation>/exclusive_lock es un solo nodo. Todos los que esperan lo vigilan, así que todos despiertan cuando se libera, y uno gana.</translation>
    </message>
    <message>
        <source>Below the lock, Timeline shows who waited and who held. Messages shows each call to ZooKeeper.</source>
        <translation>Debajo del bloqueo, la cronología muestra quién esperó y quién lo tuvo. Mensajes muestra cada llamada a ZooKeeper.</translation>
    </message>
    <message>
        <source>Run 50 threads</source>
        <translation>Ejecutar 50 hilos</translation>
    </message>
    <message>
        <source>Fifty real threads now ask for one mutex, and each holds it for a second. The timeline has a lane for each.</source>
        <translation>Cincuenta hilos reales piden ahora un mismo mutex, y cada uno lo tiene un segundo. La cronología tiene un carril para cada uno.</translation>
    </message>
    <message>
        <source>This is the same queue, as ZooKeeper has it. Each thread watches only the one ahead.</source>
        <translation>Esta es la misma cola, tal como está en ZooKeeper. Cada hilo vigila solo al de delante.</translation>
    </message>
    <message>
        <source>Change the recipe or the load on the left, and press Restart. Select a client to crash it.</source>
        <translation>Cambia la receta o la carga a la izquierda y pulsa Reiniciar. Selecciona un cliente para provocar su caída.</translation>
    </message>
    <message>
        <source>Free a stuck lock</source>
        <translation>Liberar un bloqueo atascado</translation>
    </message>
    <message>
        <source>One client has taken /jobs/billing and will never let go. After five seconds, it is reported as a problem.</source>
        <translation>Un cliente ha tomado /jobs/billing y nunca lo soltará. A los cinco segundos, se señala como problema.</translation>
    </message>
    <message>
        <source>Press Release on the card. A preview says what will be deleted and who holds next, and nothing happens until you confirm.</source>
        <translation>Pulsa Liberar en la tarjeta. Una vista previa dice qué se borrará y quién será el siguiente titular, y no pasa nada hasta que confirmes.</translation>
    </message>
    <message>
        <source>Once it is released, the queue moves again. On a real ensemble, stop the stuck process too: it still believes that it holds.</source>
        <translation>Una vez liberado, la cola vuelve a avanzar. En un clúster real, detén también el proceso atascado: sigue creyendo que tiene el bloqueo.</translation>
    </message>
    <message>
        <source>Start the course</source>
        <translation>Empezar el curso</translation>
    </message>
    <message>
        <source>Each lesson first plays a recipe. Press Watch it to begin.</source>
        <translation>Cada lección muestra primero una receta en acción. Pulsa Míralo para empezar.</translation>
    </message>
    <message>
        <source>Then you break a flawed recipe by choosing who moves, and mend its script. Check tries every order of moves for you.</source>
        <translation>Luego rompes una receta defectuosa eligiendo quién se mueve, y arreglas su script. Comprobar prueba por ti todos los órdenes de movimientos.</translation>
    </message>
    <message>
        <source>Connect to an ensemble</source>
        <translation>Conectar a un clúster</translation>
    </message>
    <message>
        <source>Lockscope finds the locks on your own servers by itself. It only reads, until you allow a change.</source>
        <translation>Lockscope encuentra por sí solo los bloqueos de tus servidores. Solo lee, hasta que permitas un cambio.</translation>
    </message>
    <message>
        <source>Type your servers, such as zk1,zk2,zk3. Connecting ends the sandbox, and the File menu starts it again.</source>
        <translation>Escribe tus servidores, como zk1,zk2,zk3. Al conectar se cierra el entorno de pruebas, y el menú Archivo lo vuelve a iniciar.</translation>
    </message>
    <message>
        <source>Hide ▾</source>
        <translation>Ocultar ▾</translation>
    </message>
    <message>
        <source>For now</source>
        <translation>Por ahora</translation>
    </message>
    <message>
        <source>For good (Help brings it back)</source>
        <translation>Para siempre (Ayuda lo recupera)</translation>
    </message>
    <message>
        <source>This is the sandbox: a private ZooKeeper on this machine. Its clients are simulated, so you can break nothing. What would you like to do?</source>
        <translation>Este es el entorno de pruebas: un ZooKeeper privado en esta máquina. Sus clientes son simulados, así que no puedes romper nada. ¿Qué quieres hacer?</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 de %2: %3</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>std</name>
    <message>
        <source>Make a move, and its messages appear here.</source>
        <translation>Haz un movimiento y sus mensajes aparecerán aquí.</translation>
    </message>
</context>
</TS>
