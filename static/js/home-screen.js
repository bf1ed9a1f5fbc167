// The first start of the app on a home screen. In a browser it may be someone else's link, so there it takes a tap.
{
  const form = document.getElementById("hand-over");
  form.elements.token.value = location.hash.slice(1);
  if (navigator.standalone) form.requestSubmit();
}
