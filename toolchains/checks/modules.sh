# A server and a client module share a schema, whose types come from a library module. All are
# Java modules that open nothing, and their generated code keeps to Android 8's API.
copy_project modules
maven package -Dmaven.test.skip

twice=$(find ./*/target/classes -name '*.class' ! -name Main.class ! -name module-info.class \
  -printf '%f\n' | sort | uniq -d)
[ -z "$twice" ] || fail "generated in two modules: $twice"
test -f library/target/classes/example/library/WizardSerializer.class

shared=$libraries:library/target/library-1.jar:shared/target/shared-1.jar
mkfifo server-output
timeout 60 java -p "$shared:server/target/server-1.jar" -m example.server/example.server.Main \
  >server-output &
server=$!
read -r port <server-output
contains "Bolt[power=2.5, element=FIRE] left 90 mana" "$(timeout 60 "$JDK_25/bin/java" \
  -p "$shared:client/target/client-1.jar" -m example.client/example.client.Main "$port")"
wait "$server"
