/** Some worlds must be set up in a GM's client before anyone plays. */

/** Leaves this page, and so never resolves. */
function leaveFor(search) {
  location.replace(search);
  return new Promise(() => {});
}

/** A player who comes first to such a world visits it as the GM, and then comes back. */
export async function asGm(setUp) {
  const back = new URLSearchParams(location.search).get("back");
  if (!back && !game.user.isGM) await leaveFor(`?user=gm&back=${encodeURIComponent(location.search || "?")}`);
  await setUp();
  if (back?.startsWith("?")) await leaveFor(back);
}
