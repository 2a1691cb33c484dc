// A Distraction player that forgets nothing, on Java's standard library (17 or later).
// With a join code it takes a seat at that table. With none it plays one of the server's own bots.
//
//   java client/examples/Player.java [--url http://localhost:4000] [CODE]
import java.io.*;
import java.net.URI;
import java.net.http.*;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.*;
import java.util.concurrent.*;
import java.util.regex.*;

public class Player {
  static final String UPDATES = """
      subscription ($id: ID!, $after: Int!) {
        gameUpdated(gameId: $id, after: $after) {
          game { step legalMoves }
          events {
            __typename seq text
            ... on CardDrawn { card { number } }
            ... on NumbersRecited { numbers }
          }
        }
      }""";
  static final Set<String> TEMPORARY = Set.of("UNAVAILABLE", "RATE_LIMITED");
  static final Set<String> TOO_LATE = Set.of("STALE_MOVE", "CHALLENGE_TOO_LATE");
  static final int TRIES = 30;
  /** A stream has no pong. It ends after this long, and asking anew shows that we are here. */
  static final int WAIT_SECONDS = 25;

  final HttpClient http = HttpClient.newHttpClient();
  final List<Long> pile = new ArrayList<>();
  String url = "http://localhost:4000";
  String token = "";
  String gameId;
  long lastSeq;
  int failures;
  boolean heardMistake;

  public static void main(String[] args) throws Exception {
    var player = new Player();
    String code = null;
    for (int i = 0; i < args.length; i++) {
      if (args[i].equals("--url")) player.url = args[++i].replaceAll("/$", "");
      else code = args[i];
    }
    try {
      player.sitDown(code);
      while (!player.retrying(player::follow)) {}
    } catch (Refusal refusal) {
      System.err.println(refusal.getMessage());
      System.exit(1);
    }
  }

  void sitDown(String code) throws Exception {
    token = ask("mutation { signInAsGuest(name: \"Java\") { token } }", Map.of()).text("token");
    if (code != null) {
      var join = "mutation ($code: String!) { joinGame(code: $code) { id } }";
      gameId = ask(join, Map.of("code", code)).text("id");
      return;
    }
    var create = "mutation { createDistractionGame(input: { botDelayMs: 0 }) { id } }";
    gameId = ask(create, Map.of()).text("id");
    move("addBot(move: $move, strength: EASY)", null);
    move("startGame(move: $move)", null);
  }

  /** Plays on from the last event, for as long as one stream lasts. True once the game has ended. */
  boolean follow() throws Exception {
    var body = post(UPDATES, Map.of("id", gameId, "after", lastSeq), "text/event-stream");
    // A read has no timeout, and would wait for ever on a dead connection.
    var hangUp = new FutureTask<Void>(() -> { body.close(); return null; });
    CompletableFuture.delayedExecutor(WAIT_SECONDS + 5, TimeUnit.SECONDS).execute(hangUp);
    try (var lines = new BufferedReader(new InputStreamReader(body, StandardCharsets.UTF_8))) {
      for (String line; (line = lines.readLine()) != null; ) {
        if (line.equals("event: complete")) return true;
        if (line.startsWith(": closed 1000")) return false; // The wait is over.
        if (!line.startsWith("data:")) continue;
        var update = fieldOf(line.substring("data:".length()));
        update.get("events").items().forEach(this::hear);
        play(update.get("game"));
      }
    }
    throw new IOException("The stream broke off.");
  }

  void hear(Json event) {
    System.out.println(event.text("text"));
    lastSeq = (long) event.get("seq").value();
    // What was said aloud during a long drop is null.
    var number = event.get("card").get("number").value();
    var numbers = event.get("numbers").value();
    switch (event.text("__typename")) {
      case "CardDrawn" -> pile.add(number == null ? 1 : (long) number);
      case "NumbersRecited" -> heardMistake = numbers != null && !numbers.equals(pile);
      case "ChallengeSettled", "CardsDealt" -> pile.clear();
      default -> {}
    }
  }

  void play(Json game) throws Exception {
    var legal = (List<?>) game.get("legalMoves").value();
    var step = game.get("step").value();
    if (legal.contains("DRAW_CARD")) move("drawCard(move: $move)", step);
    else if (legal.contains("ANSWER_DISTRACTION")) move("answerDistraction(move: $move)", step);
    else if (legal.contains("RECITE")) move("recite(move: $move, numbers: " + pile + ")", step);
    else if (legal.contains("CHALLENGE") && heardMistake) move("challenge(move: $move)", step);
    else if (legal.contains("WAIVE_CHALLENGE")) move("waiveChallenge(move: $move)", step);
  }

  /** The key makes a second try safe, and the step keeps it from landing on a later turn. */
  void move(String call, Object step) throws Exception {
    var move = new HashMap<String, Object>(Map.of("gameId", gameId, "key", "" + UUID.randomUUID()));
    move.put("step", step);
    try {
      ask("mutation ($move: MoveInput!) { " + call + " { serverTime } }", Map.of("move", move));
    } catch (Refusal refusal) {
      if (!TOO_LATE.contains(refusal.code)) throw refusal;
    }
  }

  Json ask(String query, Map<String, ?> variables) throws Exception {
    return retrying(() -> fieldOf(textOf(post(query, variables, "application/json"))));
  }

  <T> T retrying(Callable<T> attempt) throws Exception {
    while (true) {
      try {
        return attempt.call();
      } catch (IOException | Refusal error) {
        boolean isFinal = error instanceof Refusal refusal && !TEMPORARY.contains(refusal.code);
        if (isFinal || ++failures >= TRIES) throw error;
        Thread.sleep(1000);
      }
    }
  }

  InputStream post(String query, Map<String, ?> variables, String accept) throws Exception {
    var body = Json.write(Map.of("query", query, "variables", variables));
    var request = HttpRequest.newBuilder(URI.create(url + "/graphql"))
        .headers("Accept", accept, "Content-Type", "application/json")
        .headers("Authorization", "Bearer " + token, "Prefer", "wait=" + WAIT_SECONDS)
        .timeout(Duration.ofSeconds(15))
        .POST(HttpRequest.BodyPublishers.ofString(body));
    var response = http.send(request.build(), HttpResponse.BodyHandlers.ofInputStream());
    if (response.statusCode() == 200) return response.body();
    var text = textOf(response.body());
    if (text.startsWith("{\"errors\"")) fieldOf(text);
    throw new IOException("HTTP " + response.statusCode());
  }

  static String textOf(InputStream body) throws IOException {
    return new String(body.readAllBytes(), StandardCharsets.UTF_8);
  }

  /** The one field that was asked for. */
  Json fieldOf(String text) throws Refusal {
    var result = Json.parse(text);
    if (result.get("errors").value() != null) throw new Refusal(result.get("errors").items().get(0));
    failures = 0;
    return new Json(((Map<?, ?>) result.get("data").value()).values().iterator().next());
  }
}

class Refusal extends Exception {
  final String code;

  Refusal(Json error) {
    super(error.text("message"));
    code = error.get("extensions").text("code");
  }
}

/** As much JSON as this player needs, since Java has none. In your own program, use a library. */
record Json(Object value) {
  static final Pattern TOKEN = Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|[\\w.+-]+|[\\[\\]{}]");
  static final Pattern ESCAPE = Pattern.compile("\\\\(u.{4}|.)");

  Json get(String name) {
    return new Json(value instanceof Map<?, ?> map ? map.get(name) : null);
  }

  String text(String name) {
    return (String) get(name).value;
  }

  List<Json> items() {
    return ((List<?>) value).stream().map(Json::new).toList();
  }

  static Json parse(String text) {
    var tokens = TOKEN.matcher(text).results().map(MatchResult::group).toList();
    return new Json(read(new ArrayDeque<>(tokens)));
  }

  static Object read(Deque<String> tokens) {
    var token = tokens.pop();
    if (token.equals("{")) {
      var map = new HashMap<Object, Object>();
      while (!tokens.peek().equals("}")) map.put(read(tokens), read(tokens));
      tokens.pop();
      return map;
    }
    if (token.equals("[")) {
      var list = new ArrayList<Object>();
      while (!tokens.peek().equals("]")) list.add(read(tokens));
      tokens.pop();
      return list;
    }
    if (token.startsWith("\""))
      return ESCAPE.matcher(token.substring(1, token.length() - 1)).replaceAll(Json::unescape);
    return switch (token) {
      case "null" -> null;
      case "true", "false" -> Boolean.valueOf(token);
      default -> Long.valueOf(token);
    };
  }

  static String unescape(MatchResult escape) {
    var code = escape.group(1);
    return Matcher.quoteReplacement(
        code.length() > 1 ? Character.toString(Integer.parseInt(code.substring(1), 16))
            : code.equals("/") ? code : escape.group().translateEscapes());
  }

  static String write(Object value) {
    if (value instanceof String text)
      return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
    if (!(value instanceof Map<?, ?> map)) return String.valueOf(value);
    var members = new StringJoiner(",", "{", "}");
    map.forEach((name, inner) -> members.add(write(name) + ":" + write(inner)));
    return members.toString();
  }
}
