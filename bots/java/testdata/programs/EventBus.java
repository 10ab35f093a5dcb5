import java.util.*;

public class EventBus {
    interface Event {}
    record Hit(int damage) implements Event {}
    record Healed(int amount) implements Event {}
    interface Listener<E extends Event> { void on(E event); }
    private final Map<Class<? extends Event>, List<Listener<? extends Event>>> listeners = new LinkedHashMap<>();

    <E extends Event> Runnable listen(Class<E> type, Listener<? super E> listener) {
        Listener<E> exact = listener::on;
        listeners.computeIfAbsent(type, t -> new ArrayList<>()).add(exact);
        return () -> listeners.get(type).remove(exact);
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    <E extends Event> void post(E event) {
        for (Listener<? extends Event> l : listeners.getOrDefault(event.getClass(), Collections.emptyList())) ((Listener<E>) l).on(event);
    }

    public static void main(String[] args) {
        EventBus bus = new EventBus();
        int[] hp = {100};
        bus.listen(Hit.class, hit -> hp[0] -= hit.damage());
        bus.listen(Healed.class, h -> hp[0] += h.amount);
        Runnable stop = bus.listen(Hit.class, System.out::println);
        bus.post(new Hit(30)); stop.run(); bus.post(new Hit(5)); bus.post(new Healed(1)); bus.post(new Event() {});
        System.out.println(hp[0] + " " + bus.listeners.keySet().stream().map(Class::getSimpleName).toList() + Hit.class + int.class + Event.class.isInstance(new Hit(1)));
    }
}
