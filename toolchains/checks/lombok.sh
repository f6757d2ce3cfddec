# Private fields are reached through Lombok's accessors, whichever processor runs first.
copy_project lombok
expected="Hero(health=42, name=Ada, alive=true, isHidden=true, purse=Purse(coins=7))"

maven compile
contains "$expected" "$(java -cp "target/classes:$libraries" example.Main)"

lombok=$(echo "$repository"/org/projectlombok/lombok/1.18.48/*.jar)
quietly javac -cp "$libraries:$lombok" -processorpath "$processor:$lombok" -d lombok-last \
  src/main/java/example/*.java
contains "$expected" "$(java -cp "lombok-last:$libraries" example.Main)"
