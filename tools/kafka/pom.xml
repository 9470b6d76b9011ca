<?xml version="1.0" encoding="UTF-8"?>
<!-- The jars of the Apache Kafka broker that the tests start where Docker does not run. To fetch them: npm run fetch-kafka -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>crumbtrail</groupId>
  <artifactId>test-broker</artifactId>
  <version>1</version>
  <packaging>pom</packaging>
  <dependencies>
    <dependency>
      <groupId>org.apache.kafka</groupId>
      <artifactId>kafka_2.13</artifactId>
      <version>4.1.0</version>
    </dependency>
    <!-- Kafka leaves the choice of a logger to whoever runs it. -->
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
      <version>1.7.36</version>
    </dependency>
  </dependencies>
  <build>
    <defaultGoal>dependency:copy-dependencies</defaultGoal>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <includeScope>runtime</includeScope>
          <!-- libs/testkit/src/services/installed-kafka.ts looks here. -->
          <outputDirectory>${user.home}/.cache/crumbtrail/kafka-4.1.0</outputDirectory>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
