var Zl=Object.defineProperty;var Xl=Object.getOwnPropertyDescriptor;var u=(t,o,e)=>()=>{if(e)throw e[0];try{return t&&(o=t(t=0)),o}catch(s){throw e=[s],s}};var g=(t,o,e,s)=>{for(var n=s>1?void 0:s?Xl(o,e):o,r=t.length-1,i;r>=0;r--)(i=t[r])&&(n=(s?i(o,e,n):i(n))||n);return s&&n&&Zl(o,e,n),n};var Bs,Vs,Jo,or,ms,nr,$,rr,Zo,Xo=u(()=>{Bs=globalThis,Vs=Bs.ShadowRoot&&(Bs.ShadyCSS===void 0||Bs.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,Jo=Symbol(),or=new WeakMap,ms=class{constructor(o,e,s){if(this._$cssResult$=!0,s!==Jo)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=o,this.t=e}get styleSheet(){let o=this.o,e=this.t;if(Vs&&o===void 0){let s=e!==void 0&&e.length===1;s&&(o=or.get(e)),o===void 0&&((this.o=o=new CSSStyleSheet).replaceSync(this.cssText),s&&or.set(e,o))}return o}toString(){return this.cssText}},nr=t=>new ms(typeof t=="string"?t:t+"",void 0,Jo),$=(t,...o)=>{let e=t.length===1?t[0]:o.reduce((s,n,r)=>s+(i=>{if(i._$cssResult$===!0)return i.cssText;if(typeof i=="number")return i;throw Error("Value passed to 'css' function must be a 'css' function result: "+i+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(n)+t[r+1],t[0]);return new ms(e,t,Jo)},rr=(t,o)=>{if(Vs)t.adoptedStyleSheets=o.map(e=>e instanceof CSSStyleSheet?e:e.styleSheet);else for(let e of o){let s=document.createElement("style"),n=Bs.litNonce;n!==void 0&&s.setAttribute("nonce",n),s.textContent=e.cssText,t.appendChild(s)}},Zo=Vs?t=>t:t=>t instanceof CSSStyleSheet?(o=>{let e="";for(let s of o.cssRules)e+=s.cssText;return nr(e)})(t):t});var ed,td,sd,od,nd,rd,at,ir,id,ad,ps,us,Gs,ar,Qe,gs=u(()=>{Xo();Xo();({is:ed,defineProperty:td,getOwnPropertyDescriptor:sd,getOwnPropertyNames:od,getOwnPropertySymbols:nd,getPrototypeOf:rd}=Object),at=globalThis,ir=at.trustedTypes,id=ir?ir.emptyScript:"",ad=at.reactiveElementPolyfillSupport,ps=(t,o)=>t,us={toAttribute(t,o){switch(o){case Boolean:t=t?id:null;break;case Object:case Array:t=t==null?t:JSON.stringify(t)}return t},fromAttribute(t,o){let e=t;switch(o){case Boolean:e=t!==null;break;case Number:e=t===null?null:Number(t);break;case Object:case Array:try{e=JSON.parse(t)}catch{e=null}}return e}},Gs=(t,o)=>!ed(t,o),ar={attribute:!0,type:String,converter:us,reflect:!1,useDefault:!1,hasChanged:Gs};Symbol.metadata??(Symbol.metadata=Symbol("metadata")),at.litPropertyMetadata??(at.litPropertyMetadata=new WeakMap);Qe=class extends HTMLElement{static addInitializer(o){this._$Ei(),(this.l??(this.l=[])).push(o)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(o,e=ar){if(e.state&&(e.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(o)&&((e=Object.create(e)).wrapped=!0),this.elementProperties.set(o,e),!e.noAccessor){let s=Symbol(),n=this.getPropertyDescriptor(o,s,e);n!==void 0&&td(this.prototype,o,n)}}static getPropertyDescriptor(o,e,s){let{get:n,set:r}=sd(this.prototype,o)??{get(){return this[e]},set(i){this[e]=i}};return{get:n,set(i){let a=n?.call(this);r?.call(this,i),this.requestUpdate(o,a,s)},configurable:!0,enumerable:!0}}static getPropertyOptions(o){return this.elementProperties.get(o)??ar}static _$Ei(){if(this.hasOwnProperty(ps("elementProperties")))return;let o=rd(this);o.finalize(),o.l!==void 0&&(this.l=[...o.l]),this.elementProperties=new Map(o.elementProperties)}static finalize(){if(this.hasOwnProperty(ps("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(ps("properties"))){let e=this.properties,s=[...od(e),...nd(e)];for(let n of s)this.createProperty(n,e[n])}let o=this[Symbol.metadata];if(o!==null){let e=litPropertyMetadata.get(o);if(e!==void 0)for(let[s,n]of e)this.elementProperties.set(s,n)}this._$Eh=new Map;for(let[e,s]of this.elementProperties){let n=this._$Eu(e,s);n!==void 0&&this._$Eh.set(n,e)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(o){let e=[];if(Array.isArray(o)){let s=new Set(o.flat(1/0).reverse());for(let n of s)e.unshift(Zo(n))}else o!==void 0&&e.push(Zo(o));return e}static _$Eu(o,e){let s=e.attribute;return s===!1?void 0:typeof s=="string"?s:typeof o=="string"?o.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(o=>this.enableUpdating=o),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(o=>o(this))}addController(o){(this._$EO??(this._$EO=new Set)).add(o),this.renderRoot!==void 0&&this.isConnected&&o.hostConnected?.()}removeController(o){this._$EO?.delete(o)}_$E_(){let o=new Map,e=this.constructor.elementProperties;for(let s of e.keys())this.hasOwnProperty(s)&&(o.set(s,this[s]),delete this[s]);o.size>0&&(this._$Ep=o)}createRenderRoot(){let o=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return rr(o,this.constructor.elementStyles),o}connectedCallback(){this.renderRoot??(this.renderRoot=this.createRenderRoot()),this.enableUpdating(!0),this._$EO?.forEach(o=>o.hostConnected?.())}enableUpdating(o){}disconnectedCallback(){this._$EO?.forEach(o=>o.hostDisconnected?.())}attributeChangedCallback(o,e,s){this._$AK(o,s)}_$ET(o,e){let s=this.constructor.elementProperties.get(o),n=this.constructor._$Eu(o,s);if(n!==void 0&&s.reflect===!0){let r=(s.converter?.toAttribute!==void 0?s.converter:us).toAttribute(e,s.type);this._$Em=o,r==null?this.removeAttribute(n):this.setAttribute(n,r),this._$Em=null}}_$AK(o,e){let s=this.constructor,n=s._$Eh.get(o);if(n!==void 0&&this._$Em!==n){let r=s.getPropertyOptions(n),i=typeof r.converter=="function"?{fromAttribute:r.converter}:r.converter?.fromAttribute!==void 0?r.converter:us;this._$Em=n;let a=i.fromAttribute(e,r.type);this[n]=a??this._$Ej?.get(n)??a,this._$Em=null}}requestUpdate(o,e,s,n=!1,r){if(o!==void 0){let i=this.constructor;if(n===!1&&(r=this[o]),s??(s=i.getPropertyOptions(o)),!((s.hasChanged??Gs)(r,e)||s.useDefault&&s.reflect&&r===this._$Ej?.get(o)&&!this.hasAttribute(i._$Eu(o,s))))return;this.C(o,e,s)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(o,e,{useDefault:s,reflect:n,wrapped:r},i){s&&!(this._$Ej??(this._$Ej=new Map)).has(o)&&(this._$Ej.set(o,i??e??this[o]),r!==!0||i!==void 0)||(this._$AL.has(o)||(this.hasUpdated||s||(e=void 0),this._$AL.set(o,e)),n===!0&&this._$Em!==o&&(this._$Eq??(this._$Eq=new Set)).add(o))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(e){Promise.reject(e)}let o=this.scheduleUpdate();return o!=null&&await o,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??(this.renderRoot=this.createRenderRoot()),this._$Ep){for(let[n,r]of this._$Ep)this[n]=r;this._$Ep=void 0}let s=this.constructor.elementProperties;if(s.size>0)for(let[n,r]of s){let{wrapped:i}=r,a=this[n];i!==!0||this._$AL.has(n)||a===void 0||this.C(n,void 0,r,a)}}let o=!1,e=this._$AL;try{o=this.shouldUpdate(e),o?(this.willUpdate(e),this._$EO?.forEach(s=>s.hostUpdate?.()),this.update(e)):this._$EM()}catch(s){throw o=!1,this._$EM(),s}o&&this._$AE(e)}willUpdate(o){}_$AE(o){this._$EO?.forEach(e=>e.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(o)),this.updated(o)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(o){return!0}update(o){this._$Eq&&(this._$Eq=this._$Eq.forEach(e=>this._$ET(e,this[e]))),this._$EM()}updated(o){}firstUpdated(o){}};Qe.elementStyles=[],Qe.shadowRootOptions={mode:"open"},Qe[ps("elementProperties")]=new Map,Qe[ps("finalized")]=new Map,ad?.({ReactiveElement:Qe}),(at.reactiveElementVersions??(at.reactiveElementVersions=[])).push("2.1.2")});function yr(t,o){if(!on(t)||!t.hasOwnProperty("raw"))throw Error("invalid template strings array");return dr!==void 0?dr.createHTML(o):o}function At(t,o,e=t,s){if(o===X)return o;let n=s!==void 0?e._$Co?.[s]:e._$Cl,r=vs(o)?void 0:o._$litDirective$;return n?.constructor!==r&&(n?._$AO?.(!1),r===void 0?n=void 0:(n=new r(t),n._$AT(t,e,s)),s!==void 0?(e._$Co??(e._$Co=[]))[s]=n:e._$Cl=n),n!==void 0&&(o=At(t,n._$AS(t,o.values),n,s)),o}var ws,lr,Ys,dr,tn,Je,sn,ld,St,ys,vs,on,gr,en,fs,cr,hr,kt,mr,pr,fr,nn,l,ee,wr,X,h,ur,_t,vr,bs,Ks,Ut,Tt,Qs,Js,Zs,Xs,br,dd,$r,Re=u(()=>{ws=globalThis,lr=t=>t,Ys=ws.trustedTypes,dr=Ys?Ys.createPolicy("lit-html",{createHTML:t=>t}):void 0,tn="$lit$",Je=`lit$${Math.random().toFixed(9).slice(2)}$`,sn="?"+Je,ld=`<${sn}>`,St=document,ys=()=>St.createComment(""),vs=t=>t===null||typeof t!="object"&&typeof t!="function",on=Array.isArray,gr=t=>on(t)||typeof t?.[Symbol.iterator]=="function",en=`[ 	
\f\r]`,fs=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,cr=/-->/g,hr=/>/g,kt=RegExp(`>|${en}(?:([^\\s"'>=/]+)(${en}*=${en}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),mr=/'/g,pr=/"/g,fr=/^(?:script|style|textarea|title)$/i,nn=t=>(o,...e)=>({_$litType$:t,strings:o,values:e}),l=nn(1),ee=nn(2),wr=nn(3),X=Symbol.for("lit-noChange"),h=Symbol.for("lit-nothing"),ur=new WeakMap,_t=St.createTreeWalker(St,129);vr=(t,o)=>{let e=t.length-1,s=[],n,r=o===2?"<svg>":o===3?"<math>":"",i=fs;for(let a=0;a<e;a++){let d=t[a],c,p,m=-1,f=0;for(;f<d.length&&(i.lastIndex=f,p=i.exec(d),p!==null);)f=i.lastIndex,i===fs?p[1]==="!--"?i=cr:p[1]!==void 0?i=hr:p[2]!==void 0?(fr.test(p[2])&&(n=RegExp("</"+p[2],"g")),i=kt):p[3]!==void 0&&(i=kt):i===kt?p[0]===">"?(i=n??fs,m=-1):p[1]===void 0?m=-2:(m=i.lastIndex-p[2].length,c=p[1],i=p[3]===void 0?kt:p[3]==='"'?pr:mr):i===pr||i===mr?i=kt:i===cr||i===hr?i=fs:(i=kt,n=void 0);let x=i===kt&&t[a+1].startsWith("/>")?" ":"";r+=i===fs?d+ld:m>=0?(s.push(c),d.slice(0,m)+tn+d.slice(m)+Je+x):d+Je+(m===-2?a:x)}return[yr(t,r+(t[e]||"<?>")+(o===2?"</svg>":o===3?"</math>":"")),s]},bs=class t{constructor({strings:o,_$litType$:e},s){let n;this.parts=[];let r=0,i=0,a=o.length-1,d=this.parts,[c,p]=vr(o,e);if(this.el=t.createElement(c,s),_t.currentNode=this.el.content,e===2||e===3){let m=this.el.content.firstChild;m.replaceWith(...m.childNodes)}for(;(n=_t.nextNode())!==null&&d.length<a;){if(n.nodeType===1){if(n.hasAttributes())for(let m of n.getAttributeNames())if(m.endsWith(tn)){let f=p[i++],x=n.getAttribute(m).split(Je),S=/([.?@])?(.*)/.exec(f);d.push({type:1,index:r,name:S[2],strings:x,ctor:S[1]==="."?Qs:S[1]==="?"?Js:S[1]==="@"?Zs:Tt}),n.removeAttribute(m)}else m.startsWith(Je)&&(d.push({type:6,index:r}),n.removeAttribute(m));if(fr.test(n.tagName)){let m=n.textContent.split(Je),f=m.length-1;if(f>0){n.textContent=Ys?Ys.emptyScript:"";for(let x=0;x<f;x++)n.append(m[x],ys()),_t.nextNode(),d.push({type:2,index:++r});n.append(m[f],ys())}}}else if(n.nodeType===8)if(n.data===sn)d.push({type:2,index:r});else{let m=-1;for(;(m=n.data.indexOf(Je,m+1))!==-1;)d.push({type:7,index:r}),m+=Je.length-1}r++}}static createElement(o,e){let s=St.createElement("template");return s.innerHTML=o,s}};Ks=class{constructor(o,e){this._$AV=[],this._$AN=void 0,this._$AD=o,this._$AM=e}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(o){let{el:{content:e},parts:s}=this._$AD,n=(o?.creationScope??St).importNode(e,!0);_t.currentNode=n;let r=_t.nextNode(),i=0,a=0,d=s[0];for(;d!==void 0;){if(i===d.index){let c;d.type===2?c=new Ut(r,r.nextSibling,this,o):d.type===1?c=new d.ctor(r,d.name,d.strings,this,o):d.type===6&&(c=new Xs(r,this,o)),this._$AV.push(c),d=s[++a]}i!==d?.index&&(r=_t.nextNode(),i++)}return _t.currentNode=St,n}p(o){let e=0;for(let s of this._$AV)s!==void 0&&(s.strings!==void 0?(s._$AI(o,s,e),e+=s.strings.length-2):s._$AI(o[e])),e++}},Ut=class t{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(o,e,s,n){this.type=2,this._$AH=h,this._$AN=void 0,this._$AA=o,this._$AB=e,this._$AM=s,this.options=n,this._$Cv=n?.isConnected??!0}get parentNode(){let o=this._$AA.parentNode,e=this._$AM;return e!==void 0&&o?.nodeType===11&&(o=e.parentNode),o}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(o,e=this){o=At(this,o,e),vs(o)?o===h||o==null||o===""?(this._$AH!==h&&this._$AR(),this._$AH=h):o!==this._$AH&&o!==X&&this._(o):o._$litType$!==void 0?this.$(o):o.nodeType!==void 0?this.T(o):gr(o)?this.k(o):this._(o)}O(o){return this._$AA.parentNode.insertBefore(o,this._$AB)}T(o){this._$AH!==o&&(this._$AR(),this._$AH=this.O(o))}_(o){this._$AH!==h&&vs(this._$AH)?this._$AA.nextSibling.data=o:this.T(St.createTextNode(o)),this._$AH=o}$(o){let{values:e,_$litType$:s}=o,n=typeof s=="number"?this._$AC(o):(s.el===void 0&&(s.el=bs.createElement(yr(s.h,s.h[0]),this.options)),s);if(this._$AH?._$AD===n)this._$AH.p(e);else{let r=new Ks(n,this),i=r.u(this.options);r.p(e),this.T(i),this._$AH=r}}_$AC(o){let e=ur.get(o.strings);return e===void 0&&ur.set(o.strings,e=new bs(o)),e}k(o){on(this._$AH)||(this._$AH=[],this._$AR());let e=this._$AH,s,n=0;for(let r of o)n===e.length?e.push(s=new t(this.O(ys()),this.O(ys()),this,this.options)):s=e[n],s._$AI(r),n++;n<e.length&&(this._$AR(s&&s._$AB.nextSibling,n),e.length=n)}_$AR(o=this._$AA.nextSibling,e){for(this._$AP?.(!1,!0,e);o!==this._$AB;){let s=lr(o).nextSibling;lr(o).remove(),o=s}}setConnected(o){this._$AM===void 0&&(this._$Cv=o,this._$AP?.(o))}},Tt=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(o,e,s,n,r){this.type=1,this._$AH=h,this._$AN=void 0,this.element=o,this.name=e,this._$AM=n,this.options=r,s.length>2||s[0]!==""||s[1]!==""?(this._$AH=Array(s.length-1).fill(new String),this.strings=s):this._$AH=h}_$AI(o,e=this,s,n){let r=this.strings,i=!1;if(r===void 0)o=At(this,o,e,0),i=!vs(o)||o!==this._$AH&&o!==X,i&&(this._$AH=o);else{let a=o,d,c;for(o=r[0],d=0;d<r.length-1;d++)c=At(this,a[s+d],e,d),c===X&&(c=this._$AH[d]),i||(i=!vs(c)||c!==this._$AH[d]),c===h?o=h:o!==h&&(o+=(c??"")+r[d+1]),this._$AH[d]=c}i&&!n&&this.j(o)}j(o){o===h?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,o??"")}},Qs=class extends Tt{constructor(){super(...arguments),this.type=3}j(o){this.element[this.name]=o===h?void 0:o}},Js=class extends Tt{constructor(){super(...arguments),this.type=4}j(o){this.element.toggleAttribute(this.name,!!o&&o!==h)}},Zs=class extends Tt{constructor(o,e,s,n,r){super(o,e,s,n,r),this.type=5}_$AI(o,e=this){if((o=At(this,o,e,0)??h)===X)return;let s=this._$AH,n=o===h&&s!==h||o.capture!==s.capture||o.once!==s.once||o.passive!==s.passive,r=o!==h&&(s===h||n);n&&this.element.removeEventListener(this.name,this,s),r&&this.element.addEventListener(this.name,this,o),this._$AH=o}handleEvent(o){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,o):this._$AH.handleEvent(o)}},Xs=class{constructor(o,e,s){this.element=o,this.type=6,this._$AN=void 0,this._$AM=e,this.options=s}get _$AU(){return this._$AM._$AU}_$AI(o){At(this,o)}},br={M:tn,P:Je,A:sn,C:1,L:vr,R:Ks,D:gr,V:At,I:Ut,H:Tt,N:Js,U:Zs,B:Qs,F:Xs},dd=ws.litHtmlPolyfillSupport;dd?.(bs,Ut),(ws.litHtmlVersions??(ws.litHtmlVersions=[])).push("3.3.3");$r=(t,o,e)=>{let s=e?.renderBefore??o,n=s._$litPart$;if(n===void 0){let r=e?.renderBefore??null;s._$litPart$=n=new Ut(o.insertBefore(ys(),r),r,void 0,e??{})}return n._$AI(t),n}});var $s,De,cd,xr=u(()=>{gs();gs();Re();Re();$s=globalThis,De=class extends Qe{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){var e;let o=super.createRenderRoot();return(e=this.renderOptions).renderBefore??(e.renderBefore=o.firstChild),o}update(o){let e=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(o),this._$Do=$r(e,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return X}};De._$litElement$=!0,De.finalized=!0,$s.litElementHydrateSupport?.({LitElement:De});cd=$s.litElementPolyfillSupport;cd?.({LitElement:De});($s.litElementVersions??($s.litElementVersions=[])).push("4.2.2")});var kr=u(()=>{});var y=u(()=>{gs();Re();xr();kr()});var _r=u(()=>{});function _(t){return(o,e)=>typeof e=="object"?md(t,o,e):((s,n,r)=>{let i=n.hasOwnProperty(r);return n.constructor.createProperty(r,s),i?Object.getOwnPropertyDescriptor(n,r):void 0})(t,o,e)}var hd,md,rn=u(()=>{gs();hd={attribute:!0,type:String,converter:us,reflect:!1,hasChanged:Gs},md=(t=hd,o,e)=>{let{kind:s,metadata:n}=e,r=globalThis.litPropertyMetadata.get(n);if(r===void 0&&globalThis.litPropertyMetadata.set(n,r=new Map),s==="setter"&&((t=Object.create(t)).wrapped=!0),r.set(e.name,t),s==="accessor"){let{name:i}=e;return{set(a){let d=o.get.call(this);o.set.call(this,a),this.requestUpdate(i,d,t,!0,a)},init(a){return a!==void 0&&this.C(i,void 0,t,a),a}}}if(s==="setter"){let{name:i}=e;return function(a){let d=this[i];o.call(this,a),this.requestUpdate(i,d,t,!0,a)}}throw Error("Unsupported decorator location: "+s)}});function w(t){return _({...t,state:!0,attribute:!1})}var Sr=u(()=>{rn();});var Ar=u(()=>{});var qt=u(()=>{});var Tr=u(()=>{qt();});var Er=u(()=>{qt();});var Or=u(()=>{qt();});var Hr=u(()=>{qt();});var Cr=u(()=>{qt();});var T=u(()=>{_r();rn();Sr();Ar();Tr();Er();Or();Hr();Cr()});var ke,lt,Ne,xs=u(()=>{ke={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},lt=t=>(...o)=>({_$litDirective$:t,values:o}),Ne=class{constructor(o){}get _$AU(){return this._$AM._$AU}_$AT(o,e,s){this._$Ct=o,this._$AM=e,this._$Ci=s}_$AS(o,e){return this.update(o,e)}update(o,e){return this.render(...e)}}});var pd,Mr,Dr,Rr,Ft,dt,ud,zt,Nr,to,so=u(()=>{Re();({I:pd}=br),Mr=t=>t,Dr=t=>t.strings===void 0,Rr=()=>document.createComment(""),Ft=(t,o,e)=>{let s=t._$AA.parentNode,n=o===void 0?t._$AB:o._$AA;if(e===void 0){let r=s.insertBefore(Rr(),n),i=s.insertBefore(Rr(),n);e=new pd(r,i,t,t.options)}else{let r=e._$AB.nextSibling,i=e._$AM,a=i!==t;if(a){let d;e._$AQ?.(t),e._$AM=t,e._$AP!==void 0&&(d=t._$AU)!==i._$AU&&e._$AP(d)}if(r!==n||a){let d=e._$AA;for(;d!==r;){let c=Mr(d).nextSibling;Mr(s).insertBefore(d,n),d=c}}}return e},dt=(t,o,e=t)=>(t._$AI(o,e),t),ud={},zt=(t,o=ud)=>t._$AH=o,Nr=t=>t._$AH,to=t=>{t._$AR(),t._$AA.remove()}});var ct,Ir=u(()=>{Re();xs();so();ct=lt(class extends Ne{constructor(){super(...arguments),this.key=h}render(t,o){return this.key=t,o}update(t,[o,e]){return o!==this.key&&(zt(t),this.key=o),e}})});var ks=u(()=>{Ir()});var Pr,ge,Lr=u(()=>{Re();xs();so();Pr=(t,o,e)=>{let s=new Map;for(let n=o;n<=e;n++)s.set(t[n],n);return s},ge=lt(class extends Ne{constructor(t){if(super(t),t.type!==ke.CHILD)throw Error("repeat() can only be used in text expressions")}dt(t,o,e){let s;e===void 0?e=o:o!==void 0&&(s=o);let n=[],r=[],i=0;for(let a of t)n[i]=s?s(a,i):i,r[i]=e(a,i),i++;return{values:r,keys:n}}render(t,o,e){return this.dt(t,o,e).values}update(t,[o,e,s]){let n=Nr(t),{values:r,keys:i}=this.dt(o,e,s);if(!Array.isArray(n))return this.ut=i,r;let a=this.ut??(this.ut=[]),d=[],c,p,m=0,f=n.length-1,x=0,S=r.length-1;for(;m<=f&&x<=S;)if(n[m]===null)m++;else if(n[f]===null)f--;else if(a[m]===i[x])d[x]=dt(n[m],r[x]),m++,x++;else if(a[f]===i[S])d[S]=dt(n[f],r[S]),f--,S--;else if(a[m]===i[S])d[S]=dt(n[m],r[S]),Ft(t,d[S+1],n[m]),m++,S--;else if(a[f]===i[x])d[x]=dt(n[f],r[x]),Ft(t,n[m],n[f]),f--,x++;else if(c===void 0&&(c=Pr(i,x,S),p=Pr(a,m,f)),c.has(a[m]))if(c.has(a[f])){let k=p.get(i[x]),H=k!==void 0?n[k]:null;if(H===null){let Me=Ft(t,n[m]);dt(Me,r[x]),d[x]=Me}else d[x]=dt(H,r[x]),Ft(t,n[m],H),n[k]=null;x++}else to(n[f]),f--;else to(n[m]),m++;for(;x<=S;){let k=Ft(t,d[S+1]);dt(k,r[x]),d[x++]=k}for(;m<=f;){let k=n[m++];k!==null&&to(k)}return this.ut=i,zt(t,d),X}})});var Et=u(()=>{Lr()});function Wr(){return document.querySelector("home-assistant")?.hass}var jr=u(()=>{"use strict"});function E(t,o){let e=o;return(s=Wr())=>e[s?.locale.language.split("-")[0]??"en"]??t}var V=u(()=>{"use strict";jr()});var A,K=u(()=>{"use strict";V();A=E({titleField:"Title",loading:"Loading\u2026",badTitle:"The title must be text.",dimension:{warmth:"Warmth",joy:"Joy",withdrawal:"Withdrawal",tension:"Tension"},colour:{green:"Green lamp",amber:"Amber lamp",grey:"Grey lamp"},connection:"Connection",outOfTen:t=>`${t} out of 10`,tooLittle:"Too little heard",unheard:"Not listened to",listened:t=>`Listened to for about ${t} of the week`,alwaysListened:"Listened to for nearly all of the week",hardlyListened:"Little or none of the week was listened to",mode:{full:"Full",safety_only:"Safety only",off:"Off"},hours:{start:"From",end:"Until",save:"Save"},earlierWeek:"Earlier week",laterWeek:"Later week",noSentinel:"There is no sentinel yet.",addSentinel:"Add a sentinel",status:{connecting:"Connecting\u2026",unreachable:"HomeSense cannot be reached. It may still be listening.",paused:"Listening is paused until someone resumes it",pausedUntil:t=>`Listening is paused until ${t}`,exceptForHelp:t=>`${t}. The microphones stay on for calls for help.`,starting:"HomeSense is starting",noBroker:"The microphones cannot be reached"},failure:{invalid:"That was not accepted.",not_allowed:"That is not yours to see or do.",not_found:"That could not be found.",conflict:"That cannot be done just now.",person_not_free:"That person has a login of their own.",person_without_login:"That person has no login to Home Assistant.",entity_not_readable:"That entity is gone, or is not yours to see.",camera_without_room:"That camera is not in the area of a room with a sentinel.",other:"That did not work. Please try again."}},{el:{titleField:"\u03A4\u03AF\u03C4\u03BB\u03BF\u03C2",loading:"\u03A6\u03CC\u03C1\u03C4\u03C9\u03C3\u03B7\u2026",badTitle:"\u039F \u03C4\u03AF\u03C4\u03BB\u03BF\u03C2 \u03C0\u03C1\u03AD\u03C0\u03B5\u03B9 \u03BD\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03BA\u03B5\u03AF\u03BC\u03B5\u03BD\u03BF.",dimension:{warmth:"\u0396\u03B5\u03C3\u03C4\u03B1\u03C3\u03B9\u03AC",joy:"\u03A7\u03B1\u03C1\u03AC",withdrawal:"\u0391\u03C0\u03CC\u03C3\u03C5\u03C1\u03C3\u03B7",tension:"\u0388\u03BD\u03C4\u03B1\u03C3\u03B7"},colour:{green:"\u03A0\u03C1\u03AC\u03C3\u03B9\u03BD\u03B7 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B1",amber:"\u03A0\u03BF\u03C1\u03C4\u03BF\u03BA\u03B1\u03BB\u03AF \u03BB\u03C5\u03C7\u03BD\u03AF\u03B1",grey:"\u0393\u03BA\u03C1\u03B9 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B1"},connection:"\u03A3\u03CD\u03BD\u03B4\u03B5\u03C3\u03B7 \u03BC\u03B5\u03C4\u03B1\u03BE\u03CD \u03BC\u03B1\u03C2",outOfTen:t=>`${t} \u03C3\u03C4\u03B1 10`,tooLittle:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B1\u03BD \u03BB\u03AF\u03B3\u03B1",unheard:"\u03A7\u03C9\u03C1\u03AF\u03C2 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7",listened:t=>`\u0391\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03C0\u03B5\u03C1\u03AF\u03C0\u03BF\u03C5 \u03C3\u03C4\u03BF ${t} \u03C4\u03B7\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1\u03C2`,alwaysListened:"\u0391\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03C3\u03C7\u03B5\u03B4\u03CC\u03BD \u03CC\u03BB\u03B7 \u03C4\u03B7\u03BD \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",hardlyListened:"\u0395\u03BB\u03AC\u03C7\u03B9\u03C3\u03C4\u03B7 \u03AE \u03BA\u03B1\u03B8\u03CC\u03BB\u03BF\u03C5 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03B1\u03C5\u03C4\u03AE \u03C4\u03B7\u03BD \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",mode:{full:"\u03A0\u03BB\u03AE\u03C1\u03B7\u03C2",safety_only:"\u039C\u03CC\u03BD\u03BF \u03B1\u03C3\u03C6\u03AC\u03BB\u03B5\u03B9\u03B1",off:"\u0391\u03BD\u03B5\u03BD\u03B5\u03C1\u03B3\u03AE"},hours:{start:"\u0391\u03C0\u03CC",end:"\u0388\u03C9\u03C2",save:"\u0391\u03C0\u03BF\u03B8\u03AE\u03BA\u03B5\u03C5\u03C3\u03B7"},earlierWeek:"\u03A0\u03C1\u03BF\u03B7\u03B3\u03BF\u03CD\u03BC\u03B5\u03BD\u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",laterWeek:"\u0395\u03C0\u03CC\u03BC\u03B5\u03BD\u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",noSentinel:"\u0394\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03B1\u03BA\u03CC\u03BC\u03B7 \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC\u03C2.",addSentinel:"\u03A0\u03C1\u03BF\u03C3\u03B8\u03AE\u03BA\u03B7 \u03C6\u03C1\u03BF\u03C5\u03C1\u03BF\u03CD",status:{connecting:"\u03A3\u03CD\u03BD\u03B4\u03B5\u03C3\u03B7\u2026",unreachable:"\u03A4\u03BF HomeSense \u03B4\u03B5\u03BD \u03B1\u03C0\u03B1\u03BD\u03C4\u03AC. \u038A\u03C3\u03C9\u03C2 \u03B5\u03BE\u03B1\u03BA\u03BF\u03BB\u03BF\u03C5\u03B8\u03B5\u03AF \u03BD\u03B1 \u03B1\u03BA\u03BF\u03CD\u03B5\u03B9.",paused:"\u0397 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7 \u03BC\u03AD\u03C7\u03C1\u03B9 \u03BD\u03B1 \u03C4\u03B7 \u03C3\u03C5\u03BD\u03B5\u03C7\u03AF\u03C3\u03B5\u03B9 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2",pausedUntil:t=>`\u0397 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7 \u03AD\u03C9\u03C2 ${t}`,exceptForHelp:t=>`${t}. \u03A4\u03B1 \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03B1 \u03BC\u03AD\u03BD\u03BF\u03C5\u03BD \u03B1\u03BD\u03BF\u03B9\u03C7\u03C4\u03AC \u03B3\u03B9\u03B1 \u03BA\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03B2\u03BF\u03AE\u03B8\u03B5\u03B9\u03B1\u03C2.`,starting:"\u03A4\u03BF HomeSense \u03BE\u03B5\u03BA\u03B9\u03BD\u03AC",noBroker:"\u0394\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03C3\u03CD\u03BD\u03B4\u03B5\u03C3\u03B7 \u03BC\u03B5 \u03C4\u03B1 \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03B1"},failure:{invalid:"\u0391\u03C5\u03C4\u03CC \u03B4\u03B5\u03BD \u03AD\u03B3\u03B9\u03BD\u03B5 \u03B4\u03B5\u03BA\u03C4\u03CC.",not_allowed:"\u0394\u03B5\u03BD \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF\u03C4\u03B5 \u03BD\u03B1 \u03C4\u03BF \u03B4\u03B5\u03AF\u03C4\u03B5 \u03AE \u03BD\u03B1 \u03C4\u03BF \u03BA\u03AC\u03BD\u03B5\u03C4\u03B5 \u03B5\u03C3\u03B5\u03AF\u03C2.",not_found:"\u0391\u03C5\u03C4\u03CC \u03B4\u03B5\u03BD \u03B2\u03C1\u03AD\u03B8\u03B7\u03BA\u03B5.",conflict:"\u0391\u03C5\u03C4\u03CC \u03B4\u03B5\u03BD \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03B3\u03AF\u03BD\u03B5\u03B9 \u03C4\u03CE\u03C1\u03B1.",person_not_free:"\u0391\u03C5\u03C4\u03CC \u03C4\u03BF \u03AC\u03C4\u03BF\u03BC\u03BF \u03AD\u03C7\u03B5\u03B9 \u03B4\u03B9\u03BA\u03CC \u03C4\u03BF\u03C5 \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC.",person_without_login:"\u0391\u03C5\u03C4\u03CC \u03C4\u03BF \u03AC\u03C4\u03BF\u03BC\u03BF \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC \u03C3\u03C4\u03BF Home Assistant.",entity_not_readable:"\u0391\u03C5\u03C4\u03AE \u03B7 \u03BF\u03BD\u03C4\u03CC\u03C4\u03B7\u03C4\u03B1 \u03B4\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03C0\u03B9\u03B1 \u03AE \u03B4\u03B5\u03BD \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF\u03C4\u03B5 \u03BD\u03B1 \u03C4\u03B7 \u03B4\u03B5\u03AF\u03C4\u03B5.",camera_without_room:"\u0391\u03C5\u03C4\u03AE \u03B7 \u03BA\u03AC\u03BC\u03B5\u03C1\u03B1 \u03B4\u03B5\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03C4\u03B7\u03BD \u03C0\u03B5\u03C1\u03B9\u03BF\u03C7\u03AE \u03B4\u03C9\u03BC\u03B1\u03C4\u03AF\u03BF\u03C5 \u03BC\u03B5 \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC.",other:"\u039A\u03AC\u03C4\u03B9 \u03B4\u03B5\u03BD \u03C0\u03AE\u03B3\u03B5 \u03BA\u03B1\u03BB\u03AC. \u0394\u03BF\u03BA\u03B9\u03BC\u03AC\u03C3\u03C4\u03B5 \u03BE\u03B1\u03BD\u03AC."}}})});var oo,ht,an=u(()=>{"use strict";y();T();K();oo="homesense-card-editor",ht=class extends De{constructor(){super(...arguments);this.residents=[];this.asked=!1;this.changed=e=>{let s={config:e.detail.value};this.dispatchEvent(new CustomEvent("config-changed",{detail:s,bubbles:!0,composed:!0}))}}setConfig(e){this.config=e}updated(){this.asked||!this.hass||!this.kind?.fields||(this.asked=!0,this.hass.connection.sendMessagePromise({type:"homesense/residents/list"}).then(({residents:e})=>this.residents=e,()=>{}))}render(){if(!this.hass)return h;let e={name:"title",label:A(this.hass).titleField,selector:{text:{}}};return l`<ha-form
      .hass=${this.hass}
      .data=${this.config}
      .schema=${[e,...this.kind?.fields?.(this.hass,this.residents)??[]]}
      .computeLabel=${s=>s.label}
      @value-changed=${this.changed}
    ></ha-form>`}};g([_({attribute:!1})],ht.prototype,"hass",2),g([_({attribute:!1})],ht.prototype,"kind",2),g([w()],ht.prototype,"config",2),g([w()],ht.prototype,"residents",2)});var no,Ur=u(()=>{"use strict";no=class{constructor(o){this.host=o;this.attempt=0;this.subscribe=()=>{this.giveUp();let o=this.attempt,e=s=>{o===this.attempt&&this.show(s.state)};this.connection?.subscribeMessage(e,{type:"homesense/subscribe"},{resubscribe:!1}).then(s=>{o===this.attempt?this.unsubscribe=s:s().catch(()=>{})},()=>{o===this.attempt&&(this.show(null),this.retry=window.setTimeout(this.subscribe,3e3))})};this.lose=()=>{this.unsubscribe=void 0,this.giveUp(),this.show(null)};o.addController(this)}hostConnected(){this.hostUpdate()}hostUpdate(){let o=this.host.hass?.connection;!o||o===this.connection||!this.host.isConnected||(this.hostDisconnected(),this.connection=o,o.addEventListener("ready",this.subscribe),o.addEventListener("disconnected",this.lose),this.subscribe())}hostDisconnected(){this.giveUp(),this.connection?.removeEventListener("ready",this.subscribe),this.connection?.removeEventListener("disconnected",this.lose),this.connection=void 0}giveUp(){this.attempt+=1,window.clearTimeout(this.retry),this.unsubscribe?.().catch(()=>{}),this.unsubscribe=void 0}show(o){this.host.household=o}}});var gd,v,D=u(()=>{"use strict";y();gd={back:"m14.5 6-6 6 6 6",forward:"m9.5 6 6 6-6 6",tick:"m5 12.5 4.5 4.5L19 7.5",microphone:"M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21",muted:"M9 6a3 3 0 0 1 6 0v4M9 9v2a3 3 0 0 0 5 2.2M5.5 11a6.5 6.5 0 0 0 11 4.7M18.5 11v1M12 17.5V21M3.5 3.5l17 17",shield:"M12 3 5 6v5.5c0 4.3 2.8 7.8 7 9.5 4.2-1.7 7-5.2 7-9.5V6z",warning:"M12 3.5 21.5 20h-19zM12 10v4m0 3v.1",clock:"M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 4.5V12l3 2",pause:"M9 6v12m6-12v12",play:"M8.5 6v12l10-6z",print:"M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",save:"M12 4v11m-4.5-4 4.5 4.5 4.5-4.5M5 20h14",phone:"M5 4h4l1.5 4.5-2.2 1.7a12 12 0 0 0 5.5 5.5l1.7-2.2L20 15v4a1 1 0 0 1-1 1A15.5 15.5 0 0 1 4 5a1 1 0 0 1 1-1z",message:"M4 5h16v11H9l-5 4z",dash:"M6 12h12",question:"M8.5 8.5a3.5 3.5 0 1 1 5.2 3.1c-1.1.6-1.7 1.2-1.7 2.6m0 4.3v.1",plus:"M12 5v14M5 12h14",up:"m6 14.5 6-6 6 6",eye:"M2.5 12S6 5.5 12 5.5 21.5 12 21.5 12 18 18.5 12 18.5 2.5 12 2.5 12zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",lock:"M6 11h12v9H6zm2.5 0V8a3.5 3.5 0 0 1 7 0v3"},v=t=>l`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${gd[t]} /></svg>`});function fd(t,o){return["connection","config","entities","locale","themes"].some(e=>t?.[e]!==o?.[e])}function N(t,o){return customElements.get(t)?!1:(customElements.define(t,o),!0)}var Q,ie=u(()=>{"use strict";y();T();D();K();Q=class extends De{shouldUpdate(){return!!this.hass}willUpdate(o){o.has("hass")&&this.toggleAttribute("dark",this.hass.themes.darkMode)}act(o,e){this.failure=void 0,this.hass.connection.sendMessagePromise(o).then(s=>{e?.(s),this.requestUpdate()},s=>{this.failure=s})}focusOn(o){this.requestUpdate(),this.updateComplete.then(()=>this.renderRoot.querySelector(o)?.focus())}pending(o){return o?this.trouble(o):l`<small>${A(this.hass).loading}</small>`}trouble(o=this.failure){if(!o)return h;let e=A(this.hass).failure,s=e[o.code??""]??e.other;return l`<p class="notice warn" role="alert">
      ${v("warning")}<span>${s} <span lang="en">${o.translation_placeholders?.detail}</span></span>
    </p>`}};g([_({attribute:!1,hasChanged:fd})],Q.prototype,"hass",2),g([_({attribute:!1})],Q.prototype,"household",2),g([w()],Q.prototype,"failure",2)});function z(t,o,e){return new Date(t).toLocaleDateString(o.locale.language,{...e,timeZone:"UTC"})}function de(t,o){return new Date(Date.parse(t)+o*864e5).toISOString().slice(0,10)}function Ze(t,o,e){let s={day:"numeric",month:"short",year:e,timeZone:"UTC"};return new Intl.DateTimeFormat(o.locale.language,s).formatRange(new Date(t.first_day),new Date(t.last_day))}function ln(t,o,e){let{language:s,time_format:n}=o.locale,r=n==="24"?"h23":n==="12"?"h12":void 0;return t.toLocaleString(n==="system"?void 0:s,{hour:"numeric",hourCycle:r,...e})}function W(t,o){let e=o.locale.time_zone==="server"?o.config.time_zone:void 0,s=r=>r.toLocaleDateString("en",{timeZone:e}),n=new Date(t);return ln(n,o,{...s(n)===s(new Date)?{}:{weekday:"short",day:"numeric",month:"short"},minute:"2-digit",timeZone:e})}function mt(t){return Date.parse(`${t.slice(0,19)}Z`)}function ce(t,o){return ln(new Date(mt(t)),o,{hour:"2-digit",minute:"2-digit",timeZone:"UTC"})}function Ie(t,o=new Date){return o.toLocaleString("sv",{timeZone:t.config.time_zone}).replace(" ","T")}function _s(t,o){let e=t.slice(0,10),s=(Date.parse(e)-Date.parse(Ie(o).slice(0,10)))/864e5;if(Math.abs(s)<=1)return new Intl.RelativeTimeFormat(o.locale.language,{numeric:"auto"}).format(s,"day");let n=Math.abs(s)>180?"numeric":void 0;return z(e,o,{weekday:"short",day:"numeric",month:"short",year:n})}function Bt(t){let o=e=>String(Math.floor(e)%60).padStart(2,"0");return`${t>=3600?`${Math.floor(t/3600)}:`:""}${o(t/60)}:${o(t)}`}function Ot(t,o){let e=ln(new Date(Date.UTC(2001,0,1,t)),o,{timeZone:"UTC"});return/^\d+$/.test(e)?`${e.padStart(2,"0")}:00`:e}function _e(t,o,e){return t.toLocaleString(e.locale.language,{style:"unit",unit:o,unitDisplay:"long"})}function ro(t,o){return t%60?_e(t,"minute",o):_e(t/60,"hour",o)}var he,R=u(()=>{"use strict";he=(t,o)=>`${_s(t,o)}, ${ce(t,o)}`});function fe(t,o){let e=A(o).status;if(t===void 0)return{kind:"connecting",icon:"clock",text:e.connecting};if(t===null)return{kind:"unreachable",icon:"warning",text:e.unreachable};let{paused:s,until:n}=t.pause;if(s){let r=n?e.pausedUntil(W(n,o)):e.paused;return t.safety_pause?.listening?{kind:"paused",icon:"shield",text:e.exceptForHelp(r)}:{kind:"paused",icon:"muted",text:r}}return t.ready?t.broker?void 0:{kind:"no-broker",icon:"warning",text:e.noBroker}:{kind:"starting",icon:"clock",text:e.starting}}var Ht=u(()=>{"use strict";R();K()});var P,me=u(()=>{"use strict";y();T();an();Ur();D();ie();Ht();K();P=class extends Q{constructor(){super(),new no(this)}static getConfigElement(){return Object.assign(document.createElement(oo),{kind:this.kind})}static getStubConfig(){return{}}get kind(){return this.constructor.kind}setConfig(o){if(!["undefined","string"].includes(typeof o.title))throw new Error(A(this.hass).badTitle);this.config=o}getCardSize(){return this.kind.size}getGridOptions(){return{columns:12,min_columns:this.kind.minColumns,rows:"auto"}}absent(){let o=fe(this.household,this.hass);return o&&l`<p class="notice" role="status">${v(o.icon)}${o.text}</p>`}render(){let{household:o}=this,e=this.config?.title??this.kind.words(this.hass).title;return l`<ha-card>
      <div class="header">
        ${e?l`<h2>${e}</h2>`:h} ${o?this.corner?.(o):h}
      </div>
      ${o?this.body(o):this.absent()}
    </ha-card>`}};g([w()],P.prototype,"config",2)});var Pe,qr=u(()=>{Re();xs();so();Pe=lt(class extends Ne{constructor(t){if(super(t),t.type!==ke.PROPERTY&&t.type!==ke.ATTRIBUTE&&t.type!==ke.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!Dr(t))throw Error("`live` bindings can only contain a single expression")}render(t){return t}update(t,[o]){if(o===X||o===h)return o;let e=t.element,s=t.name;if(t.type===ke.PROPERTY){if(o===e[s])return X}else if(t.type===ke.BOOLEAN_ATTRIBUTE){if(!!o===e.hasAttribute(s))return X}else if(t.type===ke.ATTRIBUTE&&e.getAttribute(s)===o+"")return X;return zt(t),o}})});var Ss=u(()=>{qr()});function Vt({name:t,help:o},e,s,n){let r=A(s).hours,i=L(c=>{n({start:c("start"),end:c("end")})}),a=c=>l`<label class="field">${r[c]}<input name=${c} type="time" required value=${e?.[c]} /></label>`,d=e&&ct(e.start+e.end,[a("start"),a("end")]);return l`${G(t,o,!!e,c=>{n(c?wd:null)})}
  ${d&&l`<form class="wrap" aria-label=${t} @submit=${i}>${d}<button>${r.save}</button></form>`}`}var Fr,we,q,Le,G,L,Ct,wd,pt,C=u(()=>{"use strict";y();ks();Ss();D();K();Fr=({label:t,go:o},e)=>l`<button class="round" aria-label=${t} aria-disabled=${!o} @click=${o}>${v(e)}</button>`,we=(t,o,e)=>l`<div class="pager">
    ${Fr(o,"back")}<span class="span" aria-live="polite">${t}</span>${Fr(e,"forward")}
  </div>`,q=(t,o,e)=>l`<button type="button" class="chip" aria-pressed=${o} @click=${e}>${t}</button>`,Le=(t,o,e,s)=>l`<div class="segments" role="group" aria-label=${t}>
    ${o.map(([n,r])=>q(r,n===e,()=>{s(n)}))}
  </div>`,G=(t,o,e,s)=>l`<label class="row">
    <span class="grow"><b>${t}</b>${o?l`<small>${o}</small>`:h}</span>
    <input
      type="checkbox"
      role="switch"
      aria-label=${t}
      aria-description=${o||h}
      .checked=${Pe(e)}
      @change=${n=>{n.target.checked=e,s(!e)}}
    />
  </label>`,L=t=>o=>{o.preventDefault();let e=o.target;t(s=>e.elements.namedItem(s)?.value.trim()??"",e)},Ct=(t,o="")=>l`<label class="field"
    >${t}<input name="name" required maxlength="60" autocomplete="off" value=${o}
  /></label>`,wd={start:"22:00",end:"07:00"};pt=t=>t.user?.is_admin?l`<a href="/config/integrations/integration/homesense">${A(t).addSentinel}</a>`:h});var yd,b,I=u(()=>{"use strict";yd=["invalid","not_allowed","not_found"],b=class{constructor(o,e,s={}){this.host=o;this.question=e;this.options=s;this.attempt=0;this.refresh=()=>{window.clearTimeout(this.timer);let o=this.attempt+=1,e=this.asked?this.question():void 0;e&&this.host.hass?.connection.sendMessagePromise(e).then(s=>{o===this.attempt&&this.take(s)},s=>{o===this.attempt&&this.take(void 0,s)})};o.addController(this)}hostConnected(){this.host.requestUpdate()}hostUpdate(){let o=this.host.household&&this.host.isConnected?this.question():void 0,e=o&&JSON.stringify([o,this.options.after?.()]);e!==this.asked&&(this.asked=e,this.refresh())}hostDisconnected(){this.asked=void 0,this.refresh()}take(o,e){window.clearTimeout(this.timer),this.attempt+=1,[this.answer,this.failure]=[o,e];let s=e&&!yd.includes(e.code??"")?1e4:1e3*(this.options.fresh?.(o)??0);s&&(this.timer=window.setTimeout(this.refresh,s)),this.host.requestUpdate()}}});var zr,Br=u(()=>{"use strict";y();zr=$`
  button,
  input,
  select {
    margin: 0;
    color: inherit;
    font: inherit;
  }
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    min-height: 40px;
    padding: 4px 16px;
    border: 1px solid var(--rule);
    border-radius: 20px;
    background: none;
    font-weight: 500;
    line-height: 1.2;
    cursor: pointer;
    -webkit-tap-highlight-color: transparent;
  }
  @media (hover: hover) {
    button:hover {
      background-image: linear-gradient(var(--wash), var(--wash));
    }
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  button[aria-disabled="true"] {
    background: none;
    opacity: 0.3;
    cursor: default;
  }
  .primary,
  .chip[aria-pressed="true"] {
    border-color: transparent;
    background-color: var(--accent);
    color: var(--on-accent);
  }
  .danger {
    border-color: currentColor;
    color: var(--danger);
  }
  .round {
    width: 40px;
    padding: 0;
    border: 0;
  }
  .pager {
    display: flex;
    align-items: center;
    margin: 0 -10px 0 auto;
    color: var(--soft);
    white-space: nowrap;
  }
  .chip {
    min-height: 36px;
    padding: 2px 14px;
  }
  .segments {
    display: inline-flex;
    border-radius: 18px;
    background: var(--wash);
  }
  .segments .chip {
    flex: auto;
    padding: 2px 12px;
    border: 0;
    overflow-wrap: normal;
  }
  .field {
    display: flex;
    flex: 1 1 130px;
    flex-direction: column;
    gap: 4px;
    min-width: 0;
    color: var(--soft);
  }
  .field input,
  select {
    max-width: 100%;
    height: 40px;
    padding: 0 10px;
    border: 1px solid var(--soft);
    border-radius: 10px;
    background: var(--paper);
    color: var(--ink);
    font-size: 16px; /* Any smaller, and iOS zooms in. */
  }
  form.wrap {
    align-items: flex-end;
  }
  [role="switch"] {
    flex: none;
    width: 46px;
    height: 28px;
    border: 2px solid var(--soft);
    border-radius: 14px;
    background: radial-gradient(circle, var(--soft) 7px, transparent 8px) 0 0 / 24px 24px no-repeat;
    appearance: none;
    cursor: pointer;
  }
  [role="switch"]:checked {
    border-color: var(--accent);
    background: radial-gradient(circle, var(--on-accent) 9px, transparent 10px) 100% 0 / 24px 24px no-repeat
      var(--accent);
  }
  summary {
    padding: 9px 0;
    color: var(--accent);
    font-weight: 500;
    cursor: pointer;
  }
  @media (forced-colors: active) {
    [role="switch"] {
      appearance: auto;
    }
    .chip[aria-pressed="true"] {
      border: 3px solid;
    }
  }
`});var j,vd,O,Y=u(()=>{"use strict";y();Br();j=$`
  :host {
    height: 100%;
    --ink: var(--primary-text-color);
    --soft: var(--secondary-text-color);
    --paper: var(--card-background-color);
    --rule: var(--divider-color);
    --wash: rgba(127, 127, 127, 0.09);
    --hatch: repeating-linear-gradient(135deg, rgba(127, 127, 127, 0.36) 0 1px, transparent 1px 5px);
    --green: #12805c;
    --on-green: #fff;
    --amber: #ffb52e;
    --amber-edge: #c97f00;
    --accent: #2b6699;
    --on-accent: #fff;
    --tint: rgba(70, 140, 200, 0.12);
    --danger: #b3261e;
    --glow: 22%;
  }
  :host([dark]) {
    color-scheme: dark;
    --green: #3ecf8e;
    --on-green: #06281a;
    --amber-edge: var(--amber);
    --accent: #8cc2ee;
    --on-accent: #0b2438;
    --danger: #ffaaa3;
    --glow: 38%;
  }
  ha-card {
    display: flex;
    flex-direction: column;
    gap: 16px;
    height: 100%;
    padding: 14px 20px 20px;
    container-type: inline-size;
    color: var(--ink);
  }
  .header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 4px 12px;
  }
  .header:first-child {
    margin-bottom: -4px;
  }
  h2 {
    padding: 7px 0;
    font-size: 1.4rem;
    font-weight: 500;
    line-height: 1.3;
  }
`,vd=$`
  :host {
    display: block;
    line-height: 1.4;
    overflow-wrap: anywhere;
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
  }
  h2,
  h3,
  h4,
  p,
  ul,
  ol,
  figure {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  h3 {
    font-size: 1.1rem;
    font-weight: 500;
  }
  h4,
  b {
    font-size: 1rem;
    font-weight: 500;
  }
  small,
  .soft {
    color: var(--soft);
  }
  small {
    display: block;
    font-size: 0.92rem;
  }
  a {
    color: var(--accent);
  }
  svg {
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .icon {
    flex: none;
    width: 20px;
    height: 20px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .stack {
    display: flex;
    flex-direction: column;
    gap: 12px;
    min-width: 0;
  }
  .row,
  .wrap {
    display: flex;
    align-items: center;
    gap: 12px;
  }
  .wrap {
    flex-wrap: wrap;
    gap: 8px;
  }
  .grow {
    flex: 1;
    min-width: 0;
  }
  .ruled {
    padding-top: 16px;
    border-top: 1px solid var(--rule);
  }
  .notice,
  .panel {
    padding: 12px 16px;
    border-radius: 14px;
    background: var(--wash);
  }
  .notice {
    display: flex;
    align-items: center;
    gap: 10px;
  }
  .warn {
    background: rgba(255, 181, 46, 0.18);
  }
  .key {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 16px;
    color: var(--soft);
    font-size: 0.86rem;
  }
  .key span {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .key i {
    width: 14px;
    height: 14px;
    border-radius: 3px;
  }
  .gap {
    background: var(--hatch);
  }
  progress {
    width: 100%;
    height: 8px;
    overflow: hidden;
    border: 0;
    border-radius: 4px;
    background: var(--rule);
    appearance: none;
  }
  ::-webkit-progress-bar {
    background: none;
  }
  ::-webkit-progress-value {
    background: var(--accent);
  }
  ::-moz-progress-bar {
    background: var(--accent);
  }
`,O=[vd,zr]});var Vr,dn,Gr,io,ao,As=u(()=>{"use strict";Vr=["off","suggest","act"],dn=["lux","temperature","noise"],Gr=["calm","upbeat"],io=["heart_rate","variability","stress"],ao=t=>t?.ambience});var Yr,Kr,cn=u(()=>{"use strict";y();Yr=$`
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr));
    gap: 12px 40px;
    align-items: start;
  }
  .private {
    gap: 6px;
  }
`,Kr=$`
  [tabindex="-1"]:focus-visible {
    outline: none;
  }
  .header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 8px 12px;
  }
  .room {
    gap: 10px;
    padding-top: 14px;
  }
  .round-up {
    margin-top: 6px;
  }
  .folds {
    display: flex;
    flex-wrap: wrap;
    gap: 0 24px;
    margin: -6px 0;
  }
  .folds > [open] {
    width: 100%;
    padding-bottom: 8px;
  }
  .pick {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 12px;
  }
  .pick span {
    flex: 1 1 100px;
  }
  .pick select {
    flex: 2 1 200px;
    min-width: 0;
    text-overflow: ellipsis;
  }
  .named {
    flex-basis: 150px;
  }
  .nudge {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 12px;
    padding: 12px 14px;
    border-radius: 14px;
    background: var(--wash);
  }
  .nudge:is([data-state="active"], [data-state="suggested"]) {
    background: var(--tint);
  }
  .badge {
    display: grid;
    place-items: center;
    align-self: flex-start;
    width: 40px;
    height: 40px;
    border-radius: 50%;
    background: var(--paper);
    color: var(--soft);
  }
  [data-state="active"] .badge {
    background: var(--accent);
    color: var(--on-accent);
  }
  [data-state="suggested"] .badge {
    color: var(--accent);
  }
  .what {
    flex: 1 1 150px;
    min-width: 0;
  }
  .replies {
    gap: 6px;
    margin-left: auto;
  }
  .thumb {
    color: var(--soft);
  }
  .thumb[aria-pressed="true"] {
    background-color: var(--accent);
    color: var(--on-accent);
  }
  .nudge .why {
    flex-basis: 100%;
    margin: -10px 0 -6px 52px;
  }
  @container (max-width: 420px) {
    .nudge .why > div {
      margin-left: -52px;
    }
  }
  .why[open] {
    padding-bottom: 6px;
  }
  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: 4px 12px;
    margin: 0;
  }
  dt {
    color: var(--soft);
  }
  dd {
    margin: 0;
  }
  .leaning {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .scale {
    position: relative;
    flex: none;
    width: 48px;
    height: 6px;
    border-radius: 3px;
    background: var(--rule);
  }
  .scale i {
    position: absolute;
    width: max(3px, var(--by) * 50%);
    height: 100%;
  }
  .for {
    left: 50%;
    border-radius: 0 3px 3px 0;
    background: var(--accent);
  }
  .against {
    right: 50%;
    border-radius: 3px 0 0 3px;
    background: var(--amber-edge);
  }
  .media {
    max-height: 240px;
    padding: 4px;
    overflow-y: auto;
    border-radius: 10px;
    background: var(--paper);
  }
  .media button {
    justify-content: flex-start;
    width: 100%;
    padding: 4px 10px;
    border: 0;
    border-radius: 8px;
    font-weight: 400;
    text-align: start;
  }
  .media small {
    padding: 10px;
  }
  @media (forced-colors: active) {
    .thumb[aria-pressed="true"] {
      border: 3px solid;
    }
  }
`});var Qr,Jr=u(()=>{"use strict";Qr={nudge:{warm:"\u0398\u03B5\u03C1\u03BC\u03CC\u03C4\u03B5\u03C1\u03BF \u03C6\u03C9\u03C2",cool:"\u03A8\u03C5\u03C7\u03C1\u03CC\u03C4\u03B5\u03C1\u03BF \u03C6\u03C9\u03C2",dim:"\u03A7\u03B1\u03BC\u03B7\u03BB\u03CC\u03C4\u03B5\u03C1\u03BF \u03C6\u03C9\u03C2",bright:"\u0394\u03C5\u03BD\u03B1\u03C4\u03CC\u03C4\u03B5\u03C1\u03BF \u03C6\u03C9\u03C2",calm:"\u0389\u03C1\u03B5\u03BC\u03BF\u03C2 \u03AE\u03C7\u03BF\u03C2",upbeat:"\u039A\u03B5\u03C6\u03AC\u03C4\u03BF\u03C2 \u03AE\u03C7\u03BF\u03C2",quieter:"\u03A7\u03B1\u03BC\u03B7\u03BB\u03CC\u03C4\u03B5\u03C1\u03BF\u03C2 \u03AE\u03C7\u03BF\u03C2",warmer:"\u0388\u03BD\u03B1\u03BD \u03B2\u03B1\u03B8\u03BC\u03CC \u03C0\u03B9\u03BF \u03B6\u03B5\u03C3\u03C4\u03AC",cooler:"\u0388\u03BD\u03B1\u03BD \u03B2\u03B1\u03B8\u03BC\u03CC \u03C0\u03B9\u03BF \u03B4\u03C1\u03BF\u03C3\u03B5\u03C1\u03AC",breeze:"\u039B\u03AF\u03B3\u03BF \u03B1\u03B5\u03C1\u03AC\u03BA\u03B9"},state:{suggested:"\u03A0\u03C1\u03CC\u03C4\u03B1\u03C3\u03B7",lapsed:"\u0394\u03B5\u03BD \u03AD\u03B3\u03B9\u03BD\u03B5",active:"\u03A3\u03B5 \u03B9\u03C3\u03C7\u03CD",ended:"\u0388\u03BB\u03B7\u03BE\u03B5"},action:{wait:"\u03A3\u03B5 \u03B1\u03BD\u03B1\u03BC\u03BF\u03BD\u03AE.",abstain:"\u039A\u03B1\u03BC\u03AF\u03B1 \u03B1\u03BB\u03BB\u03B1\u03B3\u03AE."},context:{dark:"\u038C\u03C4\u03B1\u03BD \u03AD\u03C7\u03B5\u03B9 \u03C3\u03BA\u03BF\u03C4\u03AC\u03B4\u03B9",glare:"\u038C\u03C4\u03B1\u03BD \u03C4\u03BF \u03C6\u03C9\u03C2 \u03B8\u03B1\u03BC\u03C0\u03CE\u03BD\u03B5\u03B9",hot:"\u038C\u03C4\u03B1\u03BD \u03BA\u03AC\u03BD\u03B5\u03B9 \u03B6\u03AD\u03C3\u03C4\u03B7",cold:"\u038C\u03C4\u03B1\u03BD \u03BA\u03AC\u03BD\u03B5\u03B9 \u03BA\u03C1\u03CD\u03BF",noise:"\u038C\u03C4\u03B1\u03BD \u03AD\u03C7\u03B5\u03B9 \u03B8\u03CC\u03C1\u03C5\u03B2\u03BF",late:"\u0391\u03C1\u03B3\u03AC \u03C4\u03BF \u03B2\u03C1\u03AC\u03B4\u03C5",morning:"\u03A4\u03BF \u03C0\u03C1\u03C9\u03AF",cooking:"\u03A3\u03C4\u03BF \u03BC\u03B1\u03B3\u03B5\u03AF\u03C1\u03B5\u03BC\u03B1",media:"\u039C\u03B5 \u03C4\u03B1\u03B9\u03BD\u03AF\u03B1 \u03AE \u03BC\u03BF\u03C5\u03C3\u03B9\u03BA\u03AE",tension:"\u038C\u03C4\u03B1\u03BD \u03B7 \u03C3\u03C5\u03B6\u03AE\u03C4\u03B7\u03C3\u03B7 \u03AD\u03C7\u03B5\u03B9 \u03AD\u03BD\u03C4\u03B1\u03C3\u03B7",joy:"\u038C\u03C4\u03B1\u03BD \u03B7 \u03C3\u03C5\u03B6\u03AE\u03C4\u03B7\u03C3\u03B7 \u03AD\u03C7\u03B5\u03B9 \u03BA\u03AD\u03C6\u03B9",stress:"\u038C\u03C4\u03B1\u03BD \u03B7 \u03C6\u03BF\u03C1\u03B5\u03C4\u03AE \u03BC\u03BF\u03C5 \u03C3\u03C5\u03C3\u03BA\u03B5\u03C5\u03AE \u03B4\u03B5\u03AF\u03C7\u03BD\u03B5\u03B9 \u03AC\u03B3\u03C7\u03BF\u03C2"},cue:{dark:"\u0389\u03C4\u03B1\u03BD \u03C0\u03B9\u03BF \u03C3\u03BA\u03BF\u03C4\u03B5\u03B9\u03BD\u03AC \u03B1\u03C0\u2019 \u03CC,\u03C4\u03B9 \u03C3\u03C5\u03BD\u03AE\u03B8\u03C9\u03C2.",glare:"\u0395\u03AF\u03C7\u03B5 \u03C0\u03B5\u03C1\u03B9\u03C3\u03C3\u03CC\u03C4\u03B5\u03C1\u03BF \u03C6\u03C9\u03C2 \u03B1\u03C0\u2019 \u03CC,\u03C4\u03B9 \u03C3\u03C5\u03BD\u03AE\u03B8\u03C9\u03C2.",hot:"\u0388\u03BA\u03B1\u03BD\u03B5 \u03C0\u03B5\u03C1\u03B9\u03C3\u03C3\u03CC\u03C4\u03B5\u03C1\u03B7 \u03B6\u03AD\u03C3\u03C4\u03B7 \u03B1\u03C0\u2019 \u03CC,\u03C4\u03B9 \u03C3\u03C5\u03BD\u03AE\u03B8\u03C9\u03C2.",cold:"\u0388\u03BA\u03B1\u03BD\u03B5 \u03C0\u03B5\u03C1\u03B9\u03C3\u03C3\u03CC\u03C4\u03B5\u03C1\u03BF \u03BA\u03C1\u03CD\u03BF \u03B1\u03C0\u2019 \u03CC,\u03C4\u03B9 \u03C3\u03C5\u03BD\u03AE\u03B8\u03C9\u03C2.",noise:"\u0395\u03AF\u03C7\u03B5 \u03C0\u03B5\u03C1\u03B9\u03C3\u03C3\u03CC\u03C4\u03B5\u03C1\u03BF \u03B8\u03CC\u03C1\u03C5\u03B2\u03BF \u03B1\u03C0\u2019 \u03CC,\u03C4\u03B9 \u03C3\u03C5\u03BD\u03AE\u03B8\u03C9\u03C2.",late:"\u0389\u03C4\u03B1\u03BD \u03B1\u03C1\u03B3\u03AC.",morning:"\u0389\u03C4\u03B1\u03BD \u03C0\u03C1\u03C9\u03AF.",cooking:"\u0391\u03BA\u03BF\u03C5\u03B3\u03CC\u03C4\u03B1\u03BD \u03BC\u03B1\u03B3\u03B5\u03AF\u03C1\u03B5\u03BC\u03B1.",media:"\u039A\u03AC\u03C4\u03B9 \u03AD\u03C0\u03B1\u03B9\u03B6\u03B5.",tension:"\u0397 \u03C3\u03C5\u03B6\u03AE\u03C4\u03B7\u03C3\u03AE \u03C3\u03B1\u03C2 \u03B1\u03BA\u03BF\u03C5\u03B3\u03CC\u03C4\u03B1\u03BD \u03C4\u03B5\u03C4\u03B1\u03BC\u03AD\u03BD\u03B7.",joy:"\u0397 \u03C3\u03C5\u03B6\u03AE\u03C4\u03B7\u03C3\u03AE \u03C3\u03B1\u03C2 \u03B1\u03BA\u03BF\u03C5\u03B3\u03CC\u03C4\u03B1\u03BD \u03BA\u03B5\u03C6\u03AC\u03C4\u03B7.",stress:"\u0397 \u03C6\u03BF\u03C1\u03B5\u03C4\u03AE \u03C3\u03B1\u03C2 \u03C3\u03C5\u03C3\u03BA\u03B5\u03C5\u03AE \u03B1\u03C0\u03B5\u03AF\u03C7\u03B5 \u03B1\u03C0\u03CC \u03C4\u03B1 \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03B1 \u03C3\u03B1\u03C2.",liked:"\u03A6\u03B1\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03C0\u03C9\u03C2 \u03AD\u03C7\u03B5\u03C4\u03B5 \u03BC\u03B9\u03B1 \u03C0\u03C1\u03BF\u03C4\u03AF\u03BC\u03B7\u03C3\u03B7 \u03B3\u03B9\u03B1 \u03C4\u03AD\u03C4\u03BF\u03B9\u03B5\u03C2 \u03C3\u03C4\u03B9\u03B3\u03BC\u03AD\u03C2.",disliked:"\u03A6\u03B1\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03C0\u03C9\u03C2 \u03B4\u03B5\u03BD \u03B8\u03AD\u03BB\u03B5\u03C4\u03B5 \u03B1\u03BB\u03BB\u03B1\u03B3\u03AD\u03C2 \u03C3\u03B5 \u03C4\u03AD\u03C4\u03BF\u03B9\u03B5\u03C2 \u03C3\u03C4\u03B9\u03B3\u03BC\u03AD\u03C2.",by_hand:"\u039A\u03AC\u03C4\u03B9 \u03C1\u03C5\u03B8\u03BC\u03AF\u03C3\u03C4\u03B7\u03BA\u03B5 \u03BC\u03B5 \u03C4\u03BF \u03C7\u03AD\u03C1\u03B9.",missing:"\u039A\u03AC\u03C0\u03BF\u03B9\u03B1 \u03BC\u03AD\u03C4\u03C1\u03B7\u03C3\u03B7 \u03AD\u03BB\u03B5\u03B9\u03C0\u03B5 \u03AE \u03AE\u03C4\u03B1\u03BD \u03C0\u03B1\u03BB\u03B9\u03AC."},plan:{comfort:"\u0386\u03BD\u03B5\u03C3\u03B7",clarify:"\u039A\u03B1\u03B8\u03B1\u03C1\u03AE \u03BC\u03B1\u03C4\u03B9\u03AC",encourage:"\u0395\u03BD\u03B8\u03AC\u03C1\u03C1\u03C5\u03BD\u03C3\u03B7",slow_down:"\u03A0\u03B9\u03BF \u03B1\u03C1\u03B3\u03CC\u03C2 \u03C1\u03C5\u03B8\u03BC\u03CC\u03C2",reassure:"\u039A\u03B1\u03B8\u03B7\u03C3\u03CD\u03C7\u03B1\u03C3\u03B7",celebrate:"\u0393\u03B9\u03BF\u03C1\u03C4\u03AE"},policy:{default:"\u0397 \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03B7 \u03BB\u03CD\u03C3\u03B7, \u03B1\u03C6\u03BF\u03CD \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03BC\u03AC\u03B8\u03B5\u03B9 \u03B1\u03BA\u03CC\u03BC\u03B7 \u03BA\u03AC\u03C4\u03B9.",preferred:"\u038C,\u03C4\u03B9 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C0\u03B9\u03B8\u03B1\u03BD\u03CC\u03C4\u03B5\u03C1\u03BF \u03BD\u03B1 \u03B1\u03C1\u03AD\u03C3\u03B5\u03B9.",trying:"\u039C\u03B9\u03B1 \u03B4\u03BF\u03BA\u03B9\u03BC\u03AE, \u03B3\u03B9\u03B1 \u03BD\u03B1 \u03BC\u03AC\u03B8\u03B5\u03B9 \u03B1\u03BD \u03B1\u03C1\u03AD\u03C3\u03B5\u03B9.",forming:"\u038A\u03C3\u03C9\u03C2 \u03C0\u03B5\u03C1\u03AC\u03C3\u03B5\u03B9 \u03B1\u03C0\u03CC \u03BC\u03CC\u03BD\u03BF \u03C4\u03BF\u03C5.",taking_effect:"\u0397 \u03C4\u03B5\u03BB\u03B5\u03C5\u03C4\u03B1\u03AF\u03B1 \u03B1\u03BB\u03BB\u03B1\u03B3\u03AE \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03C6\u03B1\u03BD\u03B5\u03AF \u03B1\u03BA\u03CC\u03BC\u03B7.",poor_evidence:"\u0394\u03B5\u03BD \u03BE\u03AD\u03C1\u03B5\u03B9 \u03B1\u03C1\u03BA\u03B5\u03C4\u03AC \u03BA\u03B1\u03BB\u03AC \u03C0\u03CE\u03C2 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF.",unsure:"\u0394\u03B5\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B2\u03AD\u03B2\u03B1\u03B9\u03BF \u03CC\u03C4\u03B9 \u03BC\u03B9\u03B1 \u03B1\u03BB\u03BB\u03B1\u03B3\u03AE \u03B8\u03B1 \u03B2\u03BF\u03B7\u03B8\u03BF\u03CD\u03C3\u03B5.",all_well:"\u0394\u03B5\u03BD \u03B5\u03AF\u03B4\u03B5 \u03BA\u03AC\u03C4\u03B9 \u03AC\u03BB\u03BB\u03BF \u03BD\u03B1 \u03BA\u03AC\u03BD\u03B5\u03B9.",cues_disagree:"\u039F\u03B9 \u03B5\u03BD\u03B4\u03B5\u03AF\u03BE\u03B5\u03B9\u03C2 \u03B4\u03B9\u03B1\u03C6\u03C9\u03BD\u03BF\u03CD\u03BD.",wishes_differ:"\u038C\u03C3\u03BF\u03B9 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B5\u03B4\u03CE \u03B8\u03AD\u03BB\u03BF\u03C5\u03BD \u03B4\u03B9\u03B1\u03C6\u03BF\u03C1\u03B5\u03C4\u03B9\u03BA\u03AC \u03C0\u03C1\u03AC\u03B3\u03BC\u03B1\u03C4\u03B1.",unwelcome:"\u039C\u03B9\u03B1 \u03B1\u03BB\u03BB\u03B1\u03B3\u03AE \u03BC\u03AC\u03BB\u03BB\u03BF\u03BD \u03B4\u03B5\u03BD \u03B8\u03B1 \u03AC\u03C1\u03B5\u03C3\u03B5.",refused_lately:"\u039C\u03B9\u03B1 \u03B1\u03BB\u03BB\u03B1\u03B3\u03AE \u03B1\u03C0\u03BF\u03C1\u03C1\u03AF\u03C6\u03B8\u03B7\u03BA\u03B5 \u03C0\u03C1\u03CC\u03C3\u03C6\u03B1\u03C4\u03B1.",set_by_hand:"\u039A\u03AC\u03C4\u03B9 \u03C1\u03C5\u03B8\u03BC\u03AF\u03C3\u03C4\u03B7\u03BA\u03B5 \u03C0\u03C1\u03CC\u03C3\u03C6\u03B1\u03C4\u03B1 \u03BC\u03B5 \u03C4\u03BF \u03C7\u03AD\u03C1\u03B9.",no_device:"\u039A\u03B1\u03BC\u03AF\u03B1 \u03C3\u03C5\u03C3\u03BA\u03B5\u03C5\u03AE \u03B4\u03B5\u03BD \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03C3\u03B5 \u03BD\u03B1 \u03C4\u03BF \u03BA\u03AC\u03BD\u03B5\u03B9.",no_consent:"\u038A\u03C3\u03C9\u03C2 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2 \u03B5\u03B4\u03CE \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B5\u03B9.",daily_limit:"\u039F\u03B9 \u03C3\u03B7\u03BC\u03B5\u03C1\u03B9\u03BD\u03AD\u03C2 \u03B1\u03BB\u03BB\u03B1\u03B3\u03AD\u03C2 \u03B5\u03BE\u03B1\u03BD\u03C4\u03BB\u03AE\u03B8\u03B7\u03BA\u03B1\u03BD."},held:{off:"\u0397 \u03B1\u03C4\u03BC\u03CC\u03C3\u03C6\u03B1\u03B9\u03C1\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B1\u03BD\u03B5\u03BD\u03B5\u03C1\u03B3\u03AE \u03AE \u03C3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7 \u03B5\u03B4\u03CE.",no_consent:"\u038A\u03C3\u03C9\u03C2 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2 \u03B5\u03B4\u03CE \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B5\u03B9, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03B1\u03BB\u03BB\u03AC\u03B6\u03B5\u03B9 \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1.",stale:"\u0395\u03BA\u03B5\u03AF\u03BD\u03B7 \u03B7 \u03C3\u03C4\u03B9\u03B3\u03BC\u03AE \u03C0\u03AD\u03C1\u03B1\u03C3\u03B5.",quiet_hours:"\u03A3\u03C4\u03B9\u03C2 \u03CE\u03C1\u03B5\u03C2 \u03B7\u03C3\u03C5\u03C7\u03AF\u03B1\u03C2 \u03B4\u03B5\u03BD \u03B1\u03BB\u03BB\u03AC\u03B6\u03B5\u03B9 \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1.",daily_limit:"\u039F\u03B9 \u03C3\u03B7\u03BC\u03B5\u03C1\u03B9\u03BD\u03AD\u03C2 \u03B1\u03BB\u03BB\u03B1\u03B3\u03AD\u03C2 \u03B5\u03BE\u03B1\u03BD\u03C4\u03BB\u03AE\u03B8\u03B7\u03BA\u03B1\u03BD.",too_soon:"\u0395\u03AF\u03BD\u03B1\u03B9 \u03C0\u03BF\u03BB\u03CD \u03BD\u03C9\u03C1\u03AF\u03C2 \u03BC\u03B5\u03C4\u03AC \u03C4\u03B7\u03BD \u03C4\u03B5\u03BB\u03B5\u03C5\u03C4\u03B1\u03AF\u03B1 \u03B1\u03BB\u03BB\u03B1\u03B3\u03AE.",set_by_hand:"\u03A4\u03BF \u03C1\u03CD\u03B8\u03BC\u03B9\u03C3\u03B5 \u03C0\u03C1\u03CC\u03C3\u03C6\u03B1\u03C4\u03B1 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2 \u03AE \u03AD\u03BD\u03B1\u03C2 \u03B1\u03C5\u03C4\u03BF\u03BC\u03B1\u03C4\u03B9\u03C3\u03BC\u03CC\u03C2, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03BC\u03AD\u03BD\u03B5\u03B9 \u03C9\u03C2 \u03AD\u03C7\u03B5\u03B9.",no_device:"\u039A\u03B1\u03BC\u03AF\u03B1 \u03B5\u03C0\u03B9\u03BB\u03B5\u03B3\u03BC\u03AD\u03BD\u03B7 \u03C3\u03C5\u03C3\u03BA\u03B5\u03C5\u03AE \u03B4\u03B5\u03BD \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03C4\u03BF \u03BA\u03AC\u03BD\u03B5\u03B9 \u03C4\u03CE\u03C1\u03B1."},refused:{not_for_this_room:"\u03B5\u03AF\u03BD\u03B1\u03B9 \u03AC\u03BB\u03BB\u03BF\u03C5 \u03B5\u03AF\u03B4\u03BF\u03C5\u03C2 \u03AE \u03B2\u03C1\u03AF\u03C3\u03BA\u03B5\u03C4\u03B1\u03B9 \u03C3\u03B5 \u03AC\u03BB\u03BB\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF.",not_your_wearable:"\u03B5\u03AF\u03BD\u03B1\u03B9 \u03AC\u03BB\u03BB\u03BF\u03C5 \u03B5\u03AF\u03B4\u03BF\u03C5\u03C2 \u03B1\u03B9\u03C3\u03B8\u03B7\u03C4\u03AE\u03C1\u03B1\u03C2 \u03AE \u03B1\u03BD\u03AE\u03BA\u03B5\u03B9 \u03C3\u03B5 \u03AC\u03BB\u03BB\u03BF\u03BD."}}});var Zr,Xr=u(()=>{"use strict";Jr();Zr={...Qr,title:"\u0391\u03C4\u03BC\u03CC\u03C3\u03C6\u03B1\u03B9\u03C1\u03B1",picker:{name:"HomeSense: \u03B1\u03C4\u03BC\u03CC\u03C3\u03C6\u03B1\u03B9\u03C1\u03B1",description:"\u039C\u03B9\u03BA\u03C1\u03AD\u03C2 \u03B1\u03BB\u03BB\u03B1\u03B3\u03AD\u03C2 \u03C3\u03B5 \u03C6\u03C9\u03C2, \u03AE\u03C7\u03BF \u03BA\u03B1\u03B9 \u03B8\u03B5\u03C1\u03BC\u03BF\u03BA\u03C1\u03B1\u03C3\u03AF\u03B1: \u03C4\u03B9 \u03AD\u03B3\u03B9\u03BD\u03B5, \u03B3\u03B9\u03B1\u03C4\u03AF, \u03BA\u03B1\u03B9 \u03C4\u03B9 \u03AD\u03C7\u03B5\u03B9 \u03BC\u03AC\u03B8\u03B5\u03B9."},about:"\u0388\u03BD\u03B1 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03BA\u03AC\u03BD\u03B5\u03B9 \u03BC\u03B9\u03BA\u03C1\u03AD\u03C2, \u03B1\u03C1\u03B3\u03AD\u03C2 \u03B1\u03BB\u03BB\u03B1\u03B3\u03AD\u03C2 \u03C3\u03C4\u03BF \u03C6\u03C9\u03C2, \u03C4\u03BF\u03BD \u03AE\u03C7\u03BF \u03BA\u03B1\u03B9 \u03C4\u03B7 \u03B8\u03B5\u03C1\u03BC\u03BF\u03BA\u03C1\u03B1\u03C3\u03AF\u03B1 \u03C4\u03BF\u03C5 \u03BA\u03B1\u03B9 \u03BD\u03B1 \u03BC\u03B1\u03B8\u03B1\u03AF\u03BD\u03B5\u03B9 \u03C4\u03B9 \u03C3\u03B1\u03C2 \u03B1\u03C1\u03AD\u03C3\u03B5\u03B9, \u03BC\u03CC\u03BD\u03BF \u03CC\u03C3\u03BF \u03CC\u03BB\u03BF\u03B9 \u03BC\u03AD\u03C3\u03B1 \u03C4\u03BF\u03C5 \u03AD\u03C7\u03BF\u03C5\u03BD \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B5\u03B9. \u03A1\u03C5\u03B8\u03BC\u03AF\u03C3\u03C4\u03B5 \u03AD\u03BD\u03B1 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03BA\u03B1\u03B9 \u03B5\u03C0\u03B9\u03BB\u03AD\u03BE\u03C4\u03B5 \xAB\u03A0\u03C1\u03BF\u03C4\u03B5\u03AF\u03BD\u03B5\u03B9\xBB.",tooOld:"\u0397 \u03B1\u03C4\u03BC\u03CC\u03C3\u03C6\u03B1\u03B9\u03C1\u03B1 \u03C7\u03C1\u03B5\u03B9\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 \u03BD\u03B5\u03CC\u03C4\u03B5\u03C1\u03BF \u03C0\u03C1\u03CC\u03C3\u03B8\u03B5\u03C4\u03BF HomeSense.",paused:"\u03A3\u03C4\u03BF \u03BC\u03B5\u03C4\u03B1\u03BE\u03CD \u03B4\u03B5\u03BD \u03B1\u03BB\u03BB\u03AC\u03B6\u03B5\u03B9 \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1.",seenAs:t=>`\u03A0\u03C1\u03BF\u03B2\u03BF\u03BB\u03AE \u03B3\u03B9\u03B1: ${t}`,householdView:"\u03A0\u03C1\u03BF\u03B2\u03BF\u03BB\u03AE \u03C4\u03BF\u03C5 \u03C3\u03C0\u03B9\u03C4\u03B9\u03BF\u03CD",join:"\u0393\u03AF\u03BD\u03B5\u03C4\u03B5 \u03BC\u03AD\u03BB\u03BF\u03C2 \u03C3\u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \xAB\u0395\u03B3\u03CE\xBB \u03B3\u03B9\u03B1 \u03BD\u03B1 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B5\u03C4\u03B5 \u03C3\u03C4\u03B7\u03BD \u03B1\u03C4\u03BC\u03CC\u03C3\u03C6\u03B1\u03B9\u03C1\u03B1 \u03BA\u03B1\u03B9 \u03BD\u03B1 \u03B2\u03BB\u03AD\u03C0\u03B5\u03C4\u03B5 \u03B3\u03B9\u03B1\u03C4\u03AF \u03AD\u03B3\u03B9\u03BD\u03B5 \u03BC\u03B9\u03B1 \u03B1\u03BB\u03BB\u03B1\u03B3\u03AE \u03B3\u03B9\u03B1 \u03B5\u03C3\u03AC\u03C2.",whom:"\u0393\u03B9\u03B1 \u03C0\u03BF\u03B9\u03BF\u03BD",cancel:"\u0386\u03BA\u03C5\u03C1\u03BF",mode:{off:"\u0391\u03BD\u03B5\u03BD\u03B5\u03C1\u03B3\u03AE",suggest:"\u03A0\u03C1\u03BF\u03C4\u03B5\u03AF\u03BD\u03B5\u03B9",act:"\u0395\u03BD\u03B5\u03C1\u03B3\u03B5\u03AF"},modeOf:t=>`\u0391\u03C4\u03BC\u03CC\u03C3\u03C6\u03B1\u03B9\u03C1\u03B1: ${t}`,modeHelp:{suggest:"\u03A0\u03C1\u03BF\u03C4\u03B5\u03AF\u03BD\u03B5\u03B9 \u03B5\u03B4\u03CE \u03BC\u03B9\u03BA\u03C1\u03AD\u03C2 \u03B1\u03BB\u03BB\u03B1\u03B3\u03AD\u03C2, \u03C3\u03B5 \u03CC\u03C3\u03BF\u03C5\u03C2 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF.",act:"\u039A\u03AC\u03BD\u03B5\u03B9 \u03BC\u03B9\u03BA\u03C1\u03AD\u03C2 \u03B1\u03BB\u03BB\u03B1\u03B3\u03AD\u03C2 \u03BA\u03B1\u03B9 \u03C4\u03B9\u03C2 \u03B1\u03BD\u03B1\u03B9\u03C1\u03B5\u03AF \u03BC\u03AD\u03C3\u03B1 \u03C3\u03B5 \u03BC\u03AF\u03B1 \u03CE\u03C1\u03B1."},suggestsFirst:"\u03A3\u03C4\u03B7\u03BD \u03B1\u03C1\u03C7\u03AE \u03BC\u03CC\u03BD\u03BF \u03C0\u03C1\u03BF\u03C4\u03B5\u03AF\u03BD\u03B5\u03B9. \u0395\u03C0\u03B9\u03BB\u03AD\u03BE\u03C4\u03B5 \u03BE\u03B1\u03BD\u03AC \xAB\u0395\u03BD\u03B5\u03C1\u03B3\u03B5\u03AF\xBB \u03CC\u03C4\u03B1\u03BD \u03B8\u03B5\u03BB\u03AE\u03C3\u03B5\u03C4\u03B5.",deaf:"\u03A3\u03B5 \u03B1\u03C5\u03C4\u03CC \u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03B4\u03B5\u03BD \u03B3\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03B1\u03BB\u03BB\u03AC\u03B6\u03B5\u03B9 \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1.",noDevices:"\u0394\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03B5\u03C0\u03B9\u03BB\u03B5\u03B3\u03B5\u03AF \u03B1\u03BA\u03CC\u03BC\u03B7 \u03C3\u03C5\u03C3\u03BA\u03B5\u03C5\u03AE, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03B1\u03BB\u03BB\u03AC\u03BE\u03B5\u03B9 \u03BA\u03AC\u03C4\u03B9.",today:(t,o)=>`\u0391\u03BB\u03BB\u03B1\u03B3\u03AD\u03C2 \u03C3\u03AE\u03BC\u03B5\u03C1\u03B1: ${t} \u03B1\u03C0\u03CC ${o}.`,earlier:t=>`\u039D\u03C9\u03C1\u03AF\u03C4\u03B5\u03C1\u03B1 (${t})`,reply:{take:"\u039D\u03B1 \u03B3\u03AF\u03BD\u03B5\u03B9",dismiss:"\u038C\u03C7\u03B9 \u03C4\u03CE\u03C1\u03B1",up:"\u039C\u03BF\u03C5 \u03AC\u03C1\u03B5\u03C3\u03B5",down:"\u038C\u03C7\u03B9 \u03B1\u03C5\u03C4\u03CC",undo:"\u0391\u03BD\u03B1\u03AF\u03C1\u03B5\u03C3\u03B7"},why:{title:"\u0393\u03B9\u03B1\u03C4\u03AF",conditions:t=>`\u03A4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03C4\u03CC\u03C4\u03B5: ${t}.`,plan:"\u03A3\u03BA\u03BF\u03C0\u03CC\u03C2",evidence:"\u0395\u03BD\u03B4\u03B5\u03AF\u03BE\u03B5\u03B9\u03C2",policy:"\u0395\u03C0\u03B9\u03BB\u03BF\u03B3\u03AE",confidence:"\u0392\u03B5\u03B2\u03B1\u03B9\u03CC\u03C4\u03B7\u03C4\u03B1",proposer:"\u03A0\u03C1\u03CC\u03C4\u03B1\u03C3\u03B7",model:"\u03A4\u03BF\u03C5 \u03B3\u03BB\u03C9\u03C3\u03C3\u03B9\u03BA\u03BF\u03CD \u03BC\u03BF\u03BD\u03C4\u03AD\u03BB\u03BF\u03C5, \u03BC\u03B5 \u03AD\u03BB\u03B5\u03B3\u03C7\u03BF",onlyThere:"\u039C\u03CC\u03BD\u03BF \u03CC\u03C3\u03BF\u03B9 \u03AE\u03C4\u03B1\u03BD \u03B5\u03BA\u03B5\u03AF \u03B2\u03BB\u03AD\u03C0\u03BF\u03C5\u03BD \u03C4\u03BF\u03BD \u03BB\u03CC\u03B3\u03BF.",partial:"\u039F\u03B9 \u03BC\u03B5\u03C4\u03C1\u03AE\u03C3\u03B5\u03B9\u03C2 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C5 \u03C3\u03C5\u03B3\u03BA\u03B1\u03C4\u03BF\u03AF\u03BA\u03BF\u03C5 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03AD\u03C0\u03B1\u03B9\u03BE\u03B1\u03BD \u03C1\u03CC\u03BB\u03BF \u03AE \u03CC\u03C7\u03B9, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03C6\u03B1\u03AF\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03BC\u03CC\u03BD\u03BF \u03BF\u03B9 \u03B4\u03B9\u03BA\u03AD\u03C2 \u03C3\u03B1\u03C2."},setup:{title:"\u03A1\u03CD\u03B8\u03BC\u03B9\u03C3\u03B7",devices:"\u03A4\u03B9 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03B1\u03BB\u03BB\u03AC\u03B6\u03B5\u03B9",devicesHelp:"\u0394\u03B5\u03BD \u03B1\u03BD\u03AC\u03B2\u03B5\u03B9 \u03BF\u03CD\u03C4\u03B5 \u03C3\u03B2\u03AE\u03BD\u03B5\u03B9 \u03C0\u03BF\u03C4\u03AD \u03C6\u03C9\u03C2, \u03BA\u03B1\u03B9 \u03C5\u03C0\u03BF\u03C7\u03C9\u03C1\u03B5\u03AF \u03C3\u03B5 \u03B1\u03BD\u03B8\u03C1\u03CE\u03C0\u03BF\u03C5\u03C2 \u03BA\u03B1\u03B9 \u03B1\u03C5\u03C4\u03BF\u03BC\u03B1\u03C4\u03B9\u03C3\u03BC\u03BF\u03CD\u03C2.",nothing:"\u0397 \u03C0\u03B5\u03C1\u03B9\u03BF\u03C7\u03AE \u03C4\u03BF\u03C5 \u03B4\u03C9\u03BC\u03B1\u03C4\u03AF\u03BF\u03C5 \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03C6\u03C9\u03C2, \u03B7\u03C7\u03B5\u03AF\u03BF, \u03B8\u03B5\u03C1\u03BC\u03BF\u03C3\u03C4\u03AC\u03C4\u03B7 \u03AE \u03B1\u03BD\u03B5\u03BC\u03B9\u03C3\u03C4\u03AE\u03C1\u03B1 \u03C3\u03C4\u03BF Home Assistant.",gone:"\u0394\u03B5\u03BD \u03B2\u03C1\u03AF\u03C3\u03BA\u03B5\u03C4\u03B1\u03B9 \u03C0\u03B9\u03B1 \u03C3\u03B5 \u03B1\u03C5\u03C4\u03CC \u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF",noArea:"\u03A3\u03C5\u03C3\u03BA\u03B5\u03C5\u03AE \u03C7\u03C9\u03C1\u03AF\u03C2 \u03C0\u03B5\u03C1\u03B9\u03BF\u03C7\u03AE",add:"\u03A0\u03C1\u03BF\u03C3\u03B8\u03AE\u03BA\u03B7\u2026",sensors:"\u03A3\u03B5 \u03C4\u03B9 \u03B2\u03B1\u03C3\u03AF\u03B6\u03B5\u03C4\u03B1\u03B9",sensor:{lux:"\u03A6\u03C9\u03C2",temperature:"\u0398\u03B5\u03C1\u03BC\u03BF\u03BA\u03C1\u03B1\u03C3\u03AF\u03B1",noise:"\u0398\u03CC\u03C1\u03C5\u03B2\u03BF\u03C2"},none:"\u039A\u03B1\u03BD\u03AD\u03BD\u03B1\u03C2",quiet:t=>({name:`\u038F\u03C1\u03B5\u03C2 \u03B7\u03C3\u03C5\u03C7\u03AF\u03B1\u03C2: ${t}`,help:"\u03A4\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03B1\u03BB\u03BB\u03AC\u03B6\u03B5\u03B9 \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1."}),limit:"\u0391\u03BB\u03BB\u03B1\u03B3\u03AD\u03C2 \u03C4\u03B7\u03BD \u03B7\u03BC\u03AD\u03C1\u03B1, \u03C4\u03BF \u03C0\u03BF\u03BB\u03CD",ollama:{name:"\u039D\u03B1 \u03C0\u03C1\u03BF\u03C4\u03B5\u03AF\u03BD\u03B5\u03B9 \u03C4\u03BF \u03B3\u03BB\u03C9\u03C3\u03C3\u03B9\u03BA\u03CC \u03BC\u03BF\u03BD\u03C4\u03AD\u03BB\u03BF",help:"\u0394\u03B5\u03BD \u03C0\u03B1\u03AF\u03C1\u03BD\u03B5\u03B9 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03AE \u03BF\u03BD\u03CC\u03BC\u03B1\u03C4\u03B1, \u03BA\u03B1\u03B9 \u03C0\u03B5\u03C1\u03BD\u03AC \u03C4\u03BF\u03C5\u03C2 \u03AF\u03B4\u03B9\u03BF\u03C5\u03C2 \u03B5\u03BB\u03AD\u03B3\u03C7\u03BF\u03C5\u03C2."}},sound:{calm:"\u0389\u03C1\u03B5\u03BC\u03BF\u03C2 \u03AE\u03C7\u03BF\u03C2",upbeat:"\u039A\u03B5\u03C6\u03AC\u03C4\u03BF\u03C2 \u03AE\u03C7\u03BF\u03C2",none:"\u0394\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03B5\u03C0\u03B9\u03BB\u03B5\u03B3\u03B5\u03AF, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03C0\u03B1\u03AF\u03B6\u03B5\u03B9.",choose:"\u0395\u03C0\u03B9\u03BB\u03BF\u03B3\u03AE",remove:"\u0391\u03C6\u03B1\u03AF\u03C1\u03B5\u03C3\u03B7",back:"\u03A0\u03AF\u03C3\u03C9",empty:"\u0394\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03BF\u03C5\u03BD \u03AE\u03C7\u03BF\u03B9 \u03B5\u03B4\u03CE. \u03A0\u03C1\u03BF\u03C3\u03B8\u03AD\u03C3\u03C4\u03B5 \u03C3\u03C4\u03B1 \u03A0\u03BF\u03BB\u03C5\u03BC\u03AD\u03C3\u03B1 \u03C4\u03BF\u03C5 Home Assistant \u03AE \u03B4\u03CE\u03C3\u03C4\u03B5 \u03BC\u03B9\u03B1 \u03B4\u03B9\u03B5\u03CD\u03B8\u03C5\u03BD\u03C3\u03B7.",address:"\u0389 \u03B7 \u03B4\u03B9\u03B5\u03CD\u03B8\u03C5\u03BD\u03C3\u03B7 \u03BC\u03B9\u03B1\u03C2 \u03C1\u03BF\u03AE\u03C2",use:"\u03A7\u03C1\u03AE\u03C3\u03B7"},mine:{title:"\u0393\u03B9\u03B1 \u03BC\u03AD\u03BD\u03B1",titleFor:t=>`\u0393\u03B9\u03B1: ${t}`,consent:{name:"\u03A3\u03C5\u03BC\u03C6\u03C9\u03BD\u03CE \u03C3\u03C4\u03B7\u03BD \u03B1\u03C4\u03BC\u03CC\u03C3\u03C6\u03B1\u03B9\u03C1\u03B1",help:"\u03A4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03CC\u03C0\u03BF\u03C5 \u03B2\u03C1\u03AF\u03C3\u03BA\u03BF\u03BC\u03B1\u03B9 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03C0\u03C1\u03BF\u03C3\u03B1\u03C1\u03BC\u03CC\u03B6\u03B5\u03C4\u03B1\u03B9. \u0391\u03BD \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03CE \u03BA\u03B1\u03B9 \u03C3\u03C4\u03BF\u03BD \u03B1\u03BD\u03B1\u03C3\u03C4\u03BF\u03C7\u03B1\u03C3\u03BC\u03CC, \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03BC\u03B5\u03C4\u03C1\u03AC \u03BF \u03C4\u03CC\u03BD\u03BF\u03C2 \u03C4\u03C9\u03BD \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03CE\u03BD \u03BC\u03BF\u03C5."},unplaced:"\u03A3\u03C4\u03BF\u03BD \u03C4\u03B5\u03BB\u03B5\u03C5\u03C4\u03B1\u03AF\u03BF \u03AD\u03BB\u03B5\u03B3\u03C7\u03BF \u03B4\u03B5\u03BD \u03C6\u03B1\u03B9\u03BD\u03CC\u03C4\u03B1\u03BD \u03BD\u03B1 \u03B5\u03AF\u03C3\u03C4\u03B5 \u03C3\u03B5 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03BC\u03B5 \u03B5\u03BD\u03B5\u03C1\u03B3\u03AE \u03B1\u03C4\u03BC\u03CC\u03C3\u03C6\u03B1\u03B9\u03C1\u03B1. \u0392\u03B1\u03C3\u03AF\u03B6\u03B5\u03C4\u03B1\u03B9 \u03C3\u03C4\u03B7 \u03C6\u03C9\u03BD\u03AE \u03C3\u03B1\u03C2 \u03AE \u03C3\u03C4\u03BF\u03BD \u03B1\u03B9\u03C3\u03B8\u03B7\u03C4\u03AE\u03C1\u03B1 \u03B4\u03C9\u03BC\u03B1\u03C4\u03AF\u03BF\u03C5 \u03C0\u03BF\u03C5 \u03B5\u03C0\u03B9\u03BB\u03AD\u03B3\u03B5\u03C4\u03B5 \u03C3\u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \xAB\u0395\u03B3\u03CE\xBB.",guardian:t=>`${t}: \u03AD\u03C7\u03B5\u03B9 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B5\u03B9. \u038C\u03C3\u03B1 \u03AD\u03C7\u03B5\u03B9 \u03BC\u03AC\u03B8\u03B5\u03B9 \u03B7 \u03B1\u03C4\u03BC\u03CC\u03C3\u03C6\u03B1\u03B9\u03C1\u03B1 \u03B4\u03B5\u03BD \u03C4\u03B1 \u03B2\u03BB\u03AD\u03C0\u03B5\u03B9 \u03BA\u03B1\u03BD\u03B5\u03AF\u03C2 \u03AC\u03BB\u03BB\u03BF\u03C2.`,notAgreed:t=>`${t}: \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B5\u03B9, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03CC\u03C0\u03BF\u03C5 \u03B2\u03C1\u03AF\u03C3\u03BA\u03B5\u03C4\u03B1\u03B9 \u03B4\u03B5\u03BD \u03B1\u03BB\u03BB\u03AC\u03B6\u03B5\u03B9 \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1. \u0396\u03B7\u03C4\u03AE\u03C3\u03C4\u03B5 \u03C4\u03BF \u03C3\u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \xAB\u0395\u03B3\u03CE\xBB.`,withdraw:{warning:"\u0388\u03C4\u03C3\u03B9 \u03C3\u03B2\u03AE\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03BA\u03B1\u03B9 \u03CC\u03C3\u03B1 \u03AD\u03C7\u03B5\u03B9 \u03BC\u03AC\u03B8\u03B5\u03B9 \u03B3\u03B9\u03B1 \u03B5\u03C3\u03AC\u03C2, \u03BA\u03B1\u03B9 \u03B7 \u03B5\u03C0\u03B9\u03BB\u03BF\u03B3\u03AE \u03C6\u03BF\u03C1\u03B5\u03C4\u03AE\u03C2 \u03C3\u03C5\u03C3\u03BA\u03B5\u03C5\u03AE\u03C2.",confirm:"\u0391\u03BD\u03AC\u03BA\u03BB\u03B7\u03C3\u03B7 \u03BA\u03B1\u03B9 \u03B4\u03B9\u03B1\u03B3\u03C1\u03B1\u03C6\u03AE"},reset:{name:"\u0394\u03B9\u03B1\u03B3\u03C1\u03B1\u03C6\u03AE \u03CC\u03C3\u03C9\u03BD \u03AD\u03C7\u03B5\u03B9 \u03BC\u03AC\u03B8\u03B5\u03B9",warning:"\u0388\u03C4\u03C3\u03B9 \u03C3\u03B2\u03AE\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03CC\u03BB\u03B5\u03C2 \u03BF\u03B9 \u03C0\u03C1\u03BF\u03C4\u03B9\u03BC\u03AE\u03C3\u03B5\u03B9\u03C2, \u03BF\u03B9 \u03C3\u03C5\u03BD\u03AE\u03B8\u03B5\u03B9\u03C2 \u03C4\u03B9\u03BC\u03AD\u03C2 \u03C4\u03B7\u03C2 \u03C6\u03BF\u03C1\u03B5\u03C4\u03AE\u03C2 \u03C3\u03C5\u03C3\u03BA\u03B5\u03C5\u03AE\u03C2 \u03BA\u03B1\u03B9 \u03BF\u03B9 \u03BB\u03CC\u03B3\u03BF\u03B9 \u03C4\u03C9\u03BD \u03C0\u03B1\u03BB\u03B1\u03B9\u03CC\u03C4\u03B5\u03C1\u03C9\u03BD \u03B1\u03BB\u03BB\u03B1\u03B3\u03CE\u03BD.",confirm:"\u039F\u03C1\u03B9\u03C3\u03C4\u03B9\u03BA\u03AE \u03B4\u03B9\u03B1\u03B3\u03C1\u03B1\u03C6\u03AE"}},learned:{title:"\u03A4\u03B9 \u03AD\u03C7\u03B5\u03B9 \u03BC\u03AC\u03B8\u03B5\u03B9 \u03B3\u03B9\u03B1 \u03BC\u03AD\u03BD\u03B1",help:"\u039F \u03B1\u03BD\u03C4\u03AF\u03C7\u03B5\u03B9\u03C1\u03B1\u03C2 \u03C4\u03BF \u03B4\u03B9\u03BF\u03C1\u03B8\u03CE\u03BD\u03B5\u03B9. \u03A4\u03BF \xAB\u039E\u03AD\u03BC\u03B1\u03B8\u03AD \u03C4\u03BF\xBB \u03C3\u03B2\u03AE\u03BD\u03B5\u03B9 \u03BA\u03B1\u03B9 \u03CC,\u03C4\u03B9 \u03AC\u03BB\u03BB\u03BF \u03C5\u03C0\u03AD\u03B8\u03B5\u03C3\u03B5 \u03B3\u03B9\u03B1 \u03C4\u03B7\u03BD \u03AF\u03B4\u03B9\u03B1 \u03C0\u03B5\u03C1\u03AF\u03C3\u03C4\u03B1\u03C3\u03B7.",nothing:"\u03A4\u03AF\u03C0\u03BF\u03C4\u03B1 \u03B1\u03BA\u03CC\u03BC\u03B7. \u039C\u03B1\u03B8\u03B1\u03AF\u03BD\u03B5\u03B9 \u03B1\u03C0\u03CC \u03C4\u03BF\u03C5\u03C2 \u03B1\u03BD\u03C4\u03AF\u03C7\u03B5\u03B9\u03C1\u03AD\u03C2 \u03C3\u03B1\u03C2, \u03B1\u03C0\u03CC \u03CC\u03C3\u03B1 \u03B1\u03BD\u03B1\u03B9\u03C1\u03B5\u03AF\u03C4\u03B5 \u03BA\u03B1\u03B9 \u03B1\u03C0\u03CC \u03CC\u03C3\u03B1 \u03C1\u03C5\u03B8\u03BC\u03AF\u03B6\u03B5\u03C4\u03B5 \u03BC\u03B5 \u03C4\u03BF \u03C7\u03AD\u03C1\u03B9.",degree:{likes:"\u0391\u03C1\u03AD\u03C3\u03B5\u03B9",mayLike:"\u038A\u03C3\u03C9\u03C2 \u03B1\u03C1\u03AD\u03C3\u03B5\u03B9",unclear:"\u0391\u03C3\u03B1\u03C6\u03AD\u03C2",mayDislike:"\u038A\u03C3\u03C9\u03C2 \u03B4\u03B5\u03BD \u03B1\u03C1\u03AD\u03C3\u03B5\u03B9",dislikes:"\u0394\u03B5\u03BD \u03B1\u03C1\u03AD\u03C3\u03B5\u03B9"},maturity:{provisional:"\u03C5\u03C0\u03CC\u03B8\u03B5\u03C3\u03B7 \u03B1\u03BA\u03CC\u03BC\u03B7",learned:"\u03C4\u03BF \u03AD\u03BC\u03B1\u03B8\u03B5",stated:"\u03C4\u03BF \u03B5\u03AF\u03C0\u03B1\u03C4\u03B5 \u03B5\u03C3\u03B5\u03AF\u03C2"},like:"\u039C\u03BF\u03C5 \u03B1\u03C1\u03AD\u03C3\u03B5\u03B9",dislike:"\u03A0\u03BF\u03C4\u03AD \u03B1\u03C5\u03C4\u03CC",unlearn:"\u039E\u03AD\u03BC\u03B1\u03B8\u03AD \u03C4\u03BF",tell:"\u03A0\u03B5\u03AF\u03C4\u03B5 \u03C4\u03BF\u03C5 \u03BC\u03B9\u03B1 \u03B5\u03C0\u03B9\u03B8\u03C5\u03BC\u03AF\u03B1",atFirst:"\u03A4\u03B9 \u03B4\u03BF\u03BA\u03B9\u03BC\u03AC\u03B6\u03B5\u03B9 \u03C3\u03C4\u03B7\u03BD \u03B1\u03C1\u03C7\u03AE",when:"\u03A0\u03B5\u03C1\u03AF\u03C3\u03C4\u03B1\u03C3\u03B7",what:"\u0391\u03BB\u03BB\u03B1\u03B3\u03AE"},wearable:{title:"\u03A6\u03BF\u03C1\u03B5\u03C4\u03AE \u03C3\u03C5\u03C3\u03BA\u03B5\u03C5\u03AE",help:"\u039A\u03B1\u03BC\u03AF\u03B1. \u0388\u03BD\u03B1 \u03C1\u03BF\u03BB\u03CC\u03B9 \u03AE \u03B4\u03B1\u03C7\u03C4\u03C5\u03BB\u03AF\u03B4\u03B9 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03B4\u03B5\u03AF\u03BE\u03B5\u03B9 \u03AC\u03B3\u03C7\u03BF\u03C2, \u03C3\u03B5 \u03C3\u03C7\u03AD\u03C3\u03B7 \u03BC\u03B5 \u03C4\u03B1 \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03B1 \u03CC\u03C0\u03BF\u03B9\u03BF\u03C5 \u03C4\u03BF \u03C6\u03BF\u03C1\u03AC.",choose:"\u0395\u03C0\u03B9\u03BB\u03BF\u03B3\u03AE \u03B1\u03B9\u03C3\u03B8\u03B7\u03C4\u03AE\u03C1\u03C9\u03BD",vital:{heart_rate:"\u03A3\u03C6\u03C5\u03B3\u03BC\u03CC\u03C2",variability:"\u039C\u03B5\u03C4\u03B1\u03B2\u03BB\u03B7\u03C4\u03CC\u03C4\u03B7\u03C4\u03B1 \u03C3\u03C6\u03C5\u03B3\u03BC\u03BF\u03CD",stress:"\u0395\u03C0\u03AF\u03C0\u03B5\u03B4\u03BF \u03AC\u03B3\u03C7\u03BF\u03C5\u03C2"},shown:"\u039F\u03B9 \u03AC\u03BB\u03BB\u03BF\u03B9 \u03AD\u03BD\u03BF\u03B9\u03BA\u03BF\u03B9 \u03B2\u03BB\u03AD\u03C0\u03BF\u03C5\u03BD \u03C0\u03BF\u03B9\u03BF\u03B9 \u03B1\u03B9\u03C3\u03B8\u03B7\u03C4\u03AE\u03C1\u03B5\u03C2 \u03B5\u03C0\u03B9\u03BB\u03AD\u03C7\u03B8\u03B7\u03BA\u03B1\u03BD, \u03CE\u03C3\u03C4\u03B5 \u03BA\u03B1\u03BD\u03B5\u03AF\u03C2 \u03BD\u03B1 \u03BC\u03B7\u03BD \u03C0\u03AC\u03C1\u03B5\u03B9 \u03BA\u03C1\u03C5\u03C6\u03AC \u03BE\u03AD\u03BD\u03BF\u03C5\u03C2.",noneFound:"\u03A4\u03BF Home Assistant \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03B1\u03B9\u03C3\u03B8\u03B7\u03C4\u03AE\u03C1\u03B1 \u03C0\u03BF\u03C5 \u03BD\u03B1 \u03BC\u03BF\u03B9\u03AC\u03B6\u03B5\u03B9 \u03BC\u03B5 \u03C6\u03BF\u03C1\u03B5\u03C4\u03AE\u03C2 \u03C3\u03C5\u03C3\u03BA\u03B5\u03C5\u03AE\u03C2.",save:"\u0391\u03C0\u03BF\u03B8\u03AE\u03BA\u03B5\u03C5\u03C3\u03B7",contested:"\u0386\u03BB\u03BB\u03BF\u03C2 \u03AD\u03BD\u03BF\u03B9\u03BA\u03BF\u03C2 \u03B5\u03C0\u03AD\u03BB\u03B5\u03BE\u03B5 \u03C4\u03B7\u03BD \u03AF\u03B4\u03B9\u03B1 \u03C3\u03C5\u03C3\u03BA\u03B5\u03C5\u03AE, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03BC\u03B5\u03C4\u03C1\u03AC \u03B3\u03B9\u03B1 \u03BA\u03B1\u03BD\u03AD\u03BD\u03B1\u03BD.",waiting:(t,o)=>`${t}: \u03C7\u03C1\u03B5\u03B9\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 \u03BD\u03B1 \u03C0\u03B5\u03B9 \xAB${o}, \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03CE\xBB \u03BA\u03BF\u03BD\u03C4\u03AC \u03C3\u03B5 \u03AD\u03BD\u03B1\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC.`,claim:(t,o)=>`${t}: \u03B4\u03B7\u03BB\u03CE\u03BD\u03B5\u03B9 \u03CC\u03C4\u03B9 \u03C4\u03BF\u03C5 \u03B1\u03BD\u03AE\u03BA\u03B5\u03B9 \u03C4\u03BF ${o}.`}}});var ei,ti=u(()=>{"use strict";ei={nudge:{warm:"Warmer light",cool:"Cooler light",dim:"Dimmer light",bright:"Brighter light",calm:"Calm sound",upbeat:"Upbeat sound",quieter:"Lower volume",warmer:"A degree warmer",cooler:"A degree cooler",breeze:"A breeze"},state:{suggested:"Suggested",lapsed:"Not taken",active:"In effect",ended:"Ended"},action:{wait:"Waiting.",abstain:"Left alone."},context:{dark:"When it is dark",glare:"When there is glare",hot:"When it is hot",cold:"When it is cold",noise:"When it is noisy",late:"Late in the evening",morning:"In the morning",cooking:"While cooking",media:"During a film or music",tension:"When talk is tense",joy:"When talk is merry",stress:"When my wearable shows stress"},cue:{dark:"It was darker than usual.",glare:"It was brighter than usual.",hot:"It was warmer than usual.",cold:"It was colder than usual.",noise:"It was louder than usual.",late:"It was getting late.",morning:"It was morning.",cooking:"There were sounds of cooking.",media:"Something was playing.",tension:"Your talk sounded tense.",joy:"Your talk sounded merry.",stress:"Your wearable was off your usual.",liked:"You seem to have a wish for such times.",disliked:"You seem to want no change at such times.",by_hand:"Something was set by hand.",missing:"A signal was missing or stale."},plan:{comfort:"Comfort",clarify:"Seeing clearly",encourage:"Encouragement",slow_down:"Slowing down",reassure:"Reassurance",celebrate:"Celebration"},policy:{default:"The usual remedy, as nothing is learned yet.",preferred:"What is likeliest to be welcome.",trying:"A try, to learn whether it is welcome.",forming:"It may yet pass.",taking_effect:"The last change is still taking effect.",poor_evidence:"It cannot tell well enough how the room is.",unsure:"It is not sure that a change would help.",all_well:"It saw nothing more to do.",cues_disagree:"The signs disagree.",wishes_differ:"Those here want different things.",unwelcome:"A change seems unwelcome.",refused_lately:"A change was turned down lately.",set_by_hand:"Something was set by hand lately.",no_device:"No device could do it.",no_consent:"Someone here may not have agreed.",daily_limit:"Today's changes are used up."},held:{off:"Ambience is off or paused here.",no_consent:"Someone here may not have agreed, so nothing is changed.",stale:"That moment has passed.",quiet_hours:"Nothing is changed in quiet hours.",daily_limit:"Today's changes are used up.",too_soon:"It is too soon after the last change.",set_by_hand:"That was set by a person or an automation lately, so it is left alone.",no_device:"No chosen device can do that just now."},refused:{not_for_this_room:"this is of another kind, or in another room.",not_your_wearable:"this is another kind of sensor, or someone else's."}}});var si,oi=u(()=>{"use strict";ti();si={...ei,title:"Ambience",picker:{name:"HomeSense ambience",description:"Small changes to light, sound and temperature: what was done, why, and what it has learned."},about:"A room can make small, slow changes to its light, sound and temperature, and learn what you like. It does so only while everyone in it has agreed. Set a room up, then choose Suggest.",tooOld:"Ambience needs a newer HomeSense add-on.",paused:"Nothing is changed meanwhile.",seenAs:t=>`As ${t} may see it`,householdView:"Household view",join:"Join in the Me card to agree to ambience, and to see why a change was made for you.",whom:"Whose ambience",cancel:"Cancel",mode:{off:"Off",suggest:"Suggest",act:"Act"},modeOf:t=>`${t} ambience`,modeHelp:{suggest:"Offers small changes here, to those in the room.",act:"Makes small changes, and puts them back within an hour."},suggestsFirst:"It starts by only suggesting. Choose Act again when you are ready.",deaf:"This room is not listened to, so nothing is changed.",noDevices:"No device is chosen yet, so nothing can be changed.",today:(t,o)=>`Changes today: ${t} of ${o}.`,earlier:t=>`Earlier (${t})`,reply:{take:"Do it",dismiss:"Not now",up:"I liked that",down:"Not that",undo:"Undo"},why:{title:"Why",conditions:t=>`The room then: ${t}.`,plan:"Aim",evidence:"Evidence",policy:"Choice",confidence:"Confidence",proposer:"Proposed by",model:"The language model, and checked",onlyThere:"Only those who were there can see why.",partial:"A housemate's own signals may or may not have played a part, so only yours are shown."},setup:{title:"Set up",devices:"What it may change",devicesHelp:"It never switches a light on or off, and gives way to people and automations.",nothing:"This room's area has no light, player, thermostat or fan in Home Assistant.",gone:"No longer found in this room",noArea:"A device that is in no area",add:"Add\u2026",sensors:"What it goes by",sensor:{lux:"Light",temperature:"Temperature",noise:"Noise"},none:"None",quiet:t=>({name:`Quiet hours: ${t}`,help:"Nothing is changed in them."}),limit:"Changes a day, at most",ollama:{name:"Let the language model propose",help:"It gets no words or names, and passes the same checks."}},sound:{calm:"Calm sound",upbeat:"Upbeat sound",none:"None is chosen, so none is played.",choose:"Choose",remove:"Remove",back:"Back",empty:"No sounds here. Add some under Media in Home Assistant, or give an address.",address:"Or a stream's address",use:"Use"},mine:{title:"For me",titleFor:t=>`For ${t}`,consent:{name:"I agree to ambience",help:"A room that I am in may be adjusted. If I also agree to reflection, the tone of my talk may count."},unplaced:"At the last round you were not known to be in a room that is on. It goes by your voice, or by the room sensor that you choose in the Me card.",guardian:t=>`${t} has agreed to ambience. What it has learned about them is theirs alone.`,notAgreed:t=>`${t} has not agreed, so a room that they are in is left alone. Ask them in the Me card.`,withdraw:{warning:"This also erases what it has learned about you, and your choice of wearable.",confirm:"Withdraw and erase"},reset:{name:"Reset what it has learned",warning:"This erases all preferences, the wearable's baselines and the reasons for past changes.",confirm:"Erase for good"}},learned:{title:"What it has learned about me",help:"A thumb sets it right. Unlearn also drops what was guessed for the same occasion.",nothing:"Nothing yet. It learns from your thumbs, from what you undo, and from what you set by hand.",degree:{likes:"Welcome",mayLike:"Perhaps welcome",unclear:"Unclear",mayDislike:"Perhaps unwelcome",dislikes:"Unwelcome"},maturity:{provisional:"a guess so far",learned:"learned",stated:"you said so"},like:"I like this",dislike:"Never do this",unlearn:"Unlearn",tell:"Tell it a wish",atFirst:"What it tries at first",when:"Occasion",what:"Change"},wearable:{title:"Wearable",help:"None. A watch or a ring can show stress, judged against its wearer's own usual.",choose:"Choose sensors",vital:{heart_rate:"Heart rate",variability:"Heart rate variability",stress:"Stress level"},shown:"The other residents are shown which sensors are chosen, so that nobody can take another's in secret.",noneFound:"Home Assistant has no sensor that looks like a wearable's.",save:"Save",contested:"Another resident has chosen the same device, so it counts for neither.",waiting:(t,o)=>`${t} needs to say \u201C${o}, I agree\u201D near a sentinel.`,claim:(t,o)=>`${t} says that ${o} is theirs.`}}});var ne,J,Gt=u(()=>{"use strict";V();Xr();oi();ne=E(si,{el:Zr}),J=(t,o)=>t[o]??o.replace(/_/g," ")});var re,Mt=u(()=>{"use strict";y();D();ie();Y();cn();Gt();re=class extends Q{get words(){return ne(this.hass)}send(o,e,s,n){this.act({type:`homesense/ambience/${o}`,...e},r=>{this.dispatchEvent(new CustomEvent(s,{detail:r,bubbles:!0,composed:!0})),n?.()})}nameOf(o){return this.hass.states[o]?.attributes.friendly_name??o}trouble(o=this.failure){let[e,{held:s,refused:n}]=[o?.translation_placeholders?.detail??"",this.words],r=o?.code??"";if(!(r==="conflict"?e in s:r in n))return super.trouble(o);let i=r==="conflict"?J(s,e):`${this.nameOf(e)}: ${J(n,r)}`;return l`<p class="notice warn" role="alert">${v("warning")}<span>${i}</span></p>`}};re.styles=[O,Kr]});var bd,$d,Xe,ni=u(()=>{"use strict";y();T();C();I();Mt();bd=3,$d=30,Xe=class extends re{constructor(){super();this.mine=new b(this,()=>({type:"homesense/ambience/me",resident_id:this.resident.id}),{after:()=>this.lessons,fresh:e=>e?.awaiting_agreement?bd:$d});this.erased=()=>{this.ask(),this.mine.refresh(),this.dispatchEvent(new Event("erased",{bubbles:!0}))};this.addEventListener("mine",e=>{this.mine.take(e.detail)})}ask(e){this.focusOn(e?"[role=alertdialog] button":this.asking==="reset"?".reset":"[role=switch]"),this.asking=e}consent(e){this.act({type:"homesense/residents/update",consents:{ambience:e}},this.erased)}render(){let[e,s,{resident:n,own:r}]=[this.words.mine,this.mine.answer,this];if(!s)return this.pending(this.mine.failure);let i=G(e.consent.name,e.consent.help,s.agreed,a=>{a?this.consent(!0):this.ask("withdraw")});return l`<section class="stack ruled" aria-labelledby="title">
      <h3 id="title">${r?e.title:e.titleFor(n.name)}</h3>
      ${r?i:l`<small>${(s.agreed?e.guardian:e.notAgreed)(n.name)}</small>`}
      ${this.asking==="withdraw"?this.question(e.withdraw,this.consent.bind(this,!1)):h}
      ${r&&s.agreed&&this.unplaced?l`<small class="panel">${e.unplaced}</small>`:h}
      ${s.agreed?this.held(s):h} ${this.trouble()}
    </section>`}held(e){let[s,{hass:n,household:r,resident:i}]=[this.words.mine,this],a=()=>{this.send("reset",{resident_id:i.id},"mine",this.erased)};return l`${e.preferences?l`<homesense-ambience-preferences .hass=${n} .mine=${e}></homesense-ambience-preferences>`:h}
      <homesense-ambience-wearable .hass=${n} .household=${r} .mine=${e} .resident=${i}>
      </homesense-ambience-wearable>
      ${this.asking==="reset"?this.question(s.reset,a):l`<div>
              <button class="danger reset" @click=${this.ask.bind(this,"reset")}>${s.reset.name}</button>
            </div>`}`}question({warning:e,confirm:s},n){return l`<div class="panel warn stack" role="alertdialog" aria-labelledby="warning">
      <p id="warning">${e}</p>
      <div class="wrap">
        <button @click=${this.ask.bind(this,void 0)}>${this.words.cancel}</button>
        <button class="danger" @click=${n}>${s}</button>
      </div>
    </div>`}};g([_({attribute:!1})],Xe.prototype,"resident",2),g([_({attribute:!1})],Xe.prototype,"own",2),g([_({attribute:!1})],Xe.prototype,"unplaced",2),g([_({attribute:!1})],Xe.prototype,"lessons",2),g([w()],Xe.prototype,"asking",2)});var xd,kd,ri,ii,_d,Ts,Es,lo=u(()=>{"use strict";y();xd="M12 8.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM12 3v2m0 14v2M3 12h2m14 0h2M5.6 5.6 7 7m10 10 1.4 1.4M5.6 18.4 7 17M17 7l1.4-1.4",kd="M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4",ri="M9 18V6l10-2v12M9 18a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0zm10-2a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0z",ii="M10 14V5a2 2 0 0 1 4 0v9a4 4 0 1 1-4 0z",_d={bright:xd,dim:"M19.5 14.5a8 8 0 1 1-10-10 7 7 0 0 0 10 10z",calm:ri,upbeat:ri,quieter:"M5 9.5h3.5L13 5.5v13l-4.5-4H5zm11.5 0a4 4 0 0 1 0 5",warmer:ii,cooler:ii,breeze:"M3 9h9a2.5 2.5 0 1 0-2.5-2.5M3 13h15a2.5 2.5 0 1 0-2.5-2.5M3 17h9a2 2 0 1 1-2 2",up:"M8 11v9H4v-9zm0 0 4-7a2.2 2.2 0 0 1 2.2 2.5L13.6 10H19a1.5 1.5 0 0 1 1.5 1.9l-1.7 6.6a2 2 0 0 1-2 1.5H8",down:"M16 13V4h4v9zm0 0-4 7a2.2 2.2 0 0 1-2.2-2.5l.6-3.5H5a1.5 1.5 0 0 1-1.5-1.9l1.7-6.6a2 2 0 0 1 2-1.5H16",folder:"M3.5 6H10l2 2.5h8.5V19h-17z"},Ts=t=>l`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${_d[t]??kd} /></svg>`,Es=(t,o,e,s)=>l`<button class="round thumb" aria-label=${o} title=${o} aria-pressed=${e} @click=${s}>
    ${Ts(t)}
  </button>`});var et,co=u(()=>{"use strict";y();Ss();et=(t,o,e,s)=>l`<label class="pick">
    <span>${t}</span>
    <select
      aria-label=${t}
      @change=${n=>{s(n.target.value)}}
    >
      ${o.map(([n,r])=>l`<option value=${n} .selected=${Pe(n===e)}>${r}</option>`)}
    </select>
  </label>`});var ai,Sd,Ad,Yt,li=u(()=>{"use strict";y();T();Et();lo();co();Mt();Gt();ai=.5,Sd=.1,Ad=({leaning:t})=>Math.abs(t)<Sd?"unclear":t>0?t<ai?"mayLike":"likes":t>-ai?"mayDislike":"dislikes",Yt=class extends re{constructor(){super(...arguments);this.wish={context:"late",nudge:"dim"}}correct({context:e,nudge:s},n,r){this.send("correct",{context:e,nudge:s,leaning:n},"mine",r)}render(){let[e,s]=[this.words.learned,this.mine.preferences??[]],n=s.filter(i=>i.maturity!=="default"),r=s.filter(i=>i.maturity==="default");return l`<div class="stack ruled">
      <div>
        <h4 tabindex="-1">${e.title}</h4>
        <small>${n.length?e.help:e.nothing}</small>
      </div>
      ${this.list(n)} ${this.trouble()}
      <div class="folds">
        <details>
          <summary>${e.tell}</summary>
          ${this.telling()}
        </details>
        ${r.length?l`<details>
                <summary>${e.atFirst}</summary>
                ${this.list(r)}
              </details>`:h}
      </div>
    </div>`}list(e){let s=r=>this.item(r),n=({context:r,nudge:i})=>`${r} ${i}`;return e.length?l`<ul class="stack">
          ${ge(e,n,s)}
        </ul>`:h}item(e){let[s,{context:n,nudge:r,leaning:i,maturity:a}]=[this.words.learned,e],d=`${J(this.words.context,n)}: ${J(this.words.nudge,r).toLowerCase()}`,[c,p]=[a==="stated",a==="default"],m=f=>()=>{this.correct(e,f,p||f===null?this.focusOn.bind(this,"h4"):void 0)};return l`<li class="wrap" aria-label=${d}>
      <div class="grow named">
        ${d}
        ${p?h:l`<small class="leaning">
                <span class="scale"
                  ><i class=${i<0?"against":"for"} style="--by: ${Math.abs(i)}"></i
                ></span>
                ${s.degree[Ad(e)]} · ${J(s.maturity,a)}
              </small>`}
      </div>
      <div class="wrap replies">
        ${Es("up",s.like,c&&i>0,m(1))}
        ${Es("down",s.dislike,c&&i<0,m(-1))}
        ${p?h:l`<button class="chip" @click=${m(null)}>${s.unlearn}</button>`}
      </div>
    </li>`}telling(){let[e,{wish:s,mine:n}]=[this.words.learned,this],r=Object.values(n.wearable).some(Boolean)&&!n.contested,i=Object.entries(this.words.context).filter(([a])=>r||a!=="stress");return l`<div class="panel stack">
      ${et(e.when,i,s.context,a=>this.wish={...s,context:a})}
      ${et(e.what,Object.entries(this.words.nudge),s.nudge,a=>this.wish={...s,nudge:a})}
      <div class="wrap">
        <button class="primary" @click=${this.correct.bind(this,s,1,void 0)}>${e.like}</button>
        <button @click=${this.correct.bind(this,s,-1,void 0)}>${e.dislike}</button>
      </div>
    </div>`}};g([_({attribute:!1})],Yt.prototype,"mine",2),g([w()],Yt.prototype,"wish",2)});function B(t,o,e=0){return t.toLocaleString(o.locale.language,{minimumFractionDigits:e})}function Rt(t,o){return t.toLocaleString(o.locale.language,{style:"percent"})}function ho(t,o){let e=A(o);return t===0?e.hardlyListened:t===1?e.alwaysListened:e.listened(Rt(t,o))}var We=u(()=>{"use strict";K()});function di({conditions:{lux:t,temperature:o,noise:e}},s){let n=s.config.unit_system?.temperature??"\xB0C",r=a=>n==="\xB0F"?Math.round(a*1.8+32):a,i=[t===null?"":`${B(Math.round(t),s)}\xA0lx`,o===null?"":`${B(r(o),s)}\xA0${n}`,e===null?"":`${B(Math.round(e),s)}\xA0dB`].filter(Boolean);return i.length?ne(s).why.conditions(i.join(" \xB7 ")):""}function hn(t,o){let e=t?.evidence.find(({cue:s,personal:n})=>s===t.context&&!n);return e?J(ne(o).cue,e.cue):""}function mo(t,o,e=""){if(!t)return h;let s=ne(o),n=[...new Set(t.evidence.map(({cue:i})=>J(s.cue,i)))],r=[[s.why.plan,t.plan&&J(s.plan,t.plan)],[s.why.evidence,n.join(" ")],[s.why.policy,t.policy&&J(s.policy,t.policy)],[s.why.confidence,t.confidence!==null&&Rt(t.confidence,o)],[s.why.proposer,t.by_model&&s.why.model]].filter(([,i])=>i);return l`<details class="why">
    <summary>${s.why.title}</summary>
    <div class="stack">
      ${r.length?l`<dl>
              ${r.map(([i,a])=>l`<dt>${i}</dt>
                    <dd>${a}</dd>`)}
            </dl>`:h}
      <small>${[e,t.complete?s.why.onlyThere:s.why.partial].join(" ")}</small>
    </div>
  </details>`}function ci({now:t},o){let e=ne(o);return t?.held?J(e.held,t.held):!t?.action||t.action==="intervene"?"":`${J(e.action,t.action)} ${t.trace?.policy?J(e.policy,t.trace.policy):""}`}var mn=u(()=>{"use strict";y();We();Gt()});function Ed({state:t,answers:o},e,s){let n=ne(e).reply;if(t==="suggested")return l`<button class="primary" @click=${s("take")}>${n.take}</button>
      <button @click=${s("dismiss")}>${n.dismiss}</button>`;let r=o?.flatMap(a=>Td[a]??[]).pop(),i=["up","down"].map(a=>Es(a,n[a],r===a,s(a)));return[o&&t!=="lapsed"?i:h,t==="active"?l`<button @click=${s("undo")}>${n.undo}</button>`:h]}function hi(t,o,e){let s=ne(o),[n,r]=[J(s.nudge,t.nudge),di(t,o)],i=a=>()=>{e(a)};return l`<li class="nudge" data-state=${t.state} aria-label=${n}>
    <span class="badge">${Ts(t.nudge)}</span>
    <div class="what">
      <b>${n}</b>
      <small>${J(s.state,t.state)} · ${W(t.at,o)}</small>
      <p>${hn(t.trace,o)||r}</p>
    </div>
    <div class="wrap replies">${Ed(t,o,i)}</div>
    ${mo(t.trace,o,hn(t.trace,o)&&r)}
  </li>`}var Td,po,mi=u(()=>{"use strict";y();R();lo();mn();Gt();Td={up:"up",down:"down",not_that:"down"},po=({state:t})=>t==="suggested"||t==="active"});var ut,pi=u(()=>{"use strict";y();T();Et();C();R();As();mi();Mt();mn();ut=class extends re{constructor(){super(...arguments);this.settingUp=!1}render(){let{room:e,words:s}=this,n=Vr.map(a=>[a,s.mode[a]]),r=a=>{this.send("mode",{room_id:e.id,mode:a},"rooms",()=>this.asked=a)},i=e.nudges.filter(a=>!po(a));return l`<section class="stack ruled room" aria-labelledby="name">
      <div class="header">
        <h3 id="name" tabindex="-1">${e.name}</h3>
        ${Le(s.modeOf(e.name),n,e.mode,r)}
      </div>
      ${this.standing()} ${this.trouble()} ${this.list(e.nudges.filter(po))}
      <div class="folds">
        ${i.length?l`<details>
                <summary>${s.earlier(i.length)}</summary>
                ${this.list(i)}
              </details>`:h}
        ${this.setup()}
      </div>
    </section>`}standing(){let{room:e,words:s,hass:n}=this;if(e.mode==="off")return h;let i=this.household?.rooms.some(c=>c.id===e.id&&c.mode==="off")?s.deaf:e.devices.length?"":s.noDevices,a=e.now&&ci(e,n),d=this.asked==="act"&&e.mode==="suggest";return l`<div>
      <small role="status">
        ${d?s.suggestsFirst:i||s.modeHelp[e.mode]}
        ${e.changes_today?s.today(e.changes_today,e.daily_limit):h}
      </small>
      ${e.now&&a?[l`<p class="round-up">${W(e.now.at,n)} · ${a}</p>`,this.need()]:h}
    </div>`}need(){let e=this.room.now?.trace;return e?.context?mo(e,this.hass):h}list(e){let s=n=>hi(n,this.hass,r=>{this.send("answer",{nudge_id:n.id,answer:r},"rooms",()=>{po(n)&&r!=="up"&&this.focusOn("h3")})});return e.length?l`<ul class="stack">
          ${ge(e,({id:n})=>n,s)}
        </ul>`:h}setup(){return this.rooms.may_set_up?l`<details @toggle=${e=>this.settingUp=e.target.open}>
      <summary>${this.words.setup.title}</summary>
      ${this.settingUp?l`<homesense-ambience-setup
              .hass=${this.hass}
              .household=${this.household}
              .room=${this.room}
              .rooms=${this.rooms}
            ></homesense-ambience-setup>`:h}
    </details>`:h}};g([_({attribute:!1})],ut.prototype,"room",2),g([_({attribute:!1})],ut.prototype,"rooms",2),g([w()],ut.prototype,"asked",2),g([w()],ut.prototype,"settingUp",2)});var Od,Kt,ui=u(()=>{"use strict";y();T();C();We();I();As();co();Mt();Od=[1,2,4,6,8,12,18,24,36,48],Kt=class extends re{constructor(){super(...arguments);this.offers=new b(this,()=>({type:"homesense/ambience/options",room_id:this.room.id}),{fresh:()=>60})}choose(e){this.send("set_up",{room_id:this.room.id,...e},"rooms")}render(){let[e,{room:s},n]=[this.words.setup,this,this.offers.answer];if(!n)return this.pending(this.offers.failure);let r=[...new Set([...Od,s.daily_limit])].sort((i,a)=>i-a);return l`<div class="panel stack">
      ${this.trouble()} ${this.devices(n.devices)}
      <h4>${e.sensors}</h4>
      ${dn.map(i=>this.sensor(i,n))}
      ${s.devices.some(i=>i.startsWith("media_player."))?Gr.map(i=>this.sound(i)):h}
      ${Vt(e.quiet(s.name),s.quiet_hours,this.hass,i=>{this.choose({quiet_hours:i})})}
      ${et(e.limit,r.map(i=>[String(i),B(i,this.hass)]),String(s.daily_limit),i=>{this.choose({daily_limit:Number(i)})})}
      ${this.rooms.has_ollama||s.ollama?G(e.ollama.name,e.ollama.help,s.ollama,i=>{this.choose({ollama:i})}):h}
    </div>`}devices(e){let[s,{devices:n}]=[this.words.setup,this.room],r=this.rooms.rooms.flatMap(m=>m.devices),i=e.filter(m=>m.in_area===!0||!r.includes(m.entity_id)),a=[...new Set([...i.filter(m=>m.in_area).map(m=>m.entity_id),...n])],d=i.filter(m=>!m.in_area).map(m=>[m.entity_id,m.name]),c=m=>{let f=e.find(x=>x.entity_id===m);return G(f?.name??this.nameOf(m),f?"":s.gone,n.includes(m),x=>{this.choose({devices:x?[...n,m]:n.filter(S=>S!==m)})})},p=m=>{m&&this.choose({devices:[...n,m]})};return l`<div>
        <h4>${s.devices}</h4>
        <small>${a.length||d.length?s.devicesHelp:s.nothing}</small>
      </div>
      ${a.map(c)} ${d.length?et(s.noArea,[["",s.add],...d],"",p):h}`}sensor(e,s){let[n,{sensors:r}]=[this.words.setup,this.room],i=c=>s[c].some(p=>p.entity_id===r[c]),a=s[e].map(c=>[c.entity_id,c.name]),d=r[e];return d&&!i(e)&&a.push([d,`${d} (${n.gone})`]),et(n.sensor[e],[["",n.none],...a],d??"",c=>{let p=Object.fromEntries(dn.map(m=>[m,i(m)?r[m]:null]));this.choose({sensors:{...r,...p,[e]:c||null}})})}sound(e){return l`<homesense-ambience-sound
      .hass=${this.hass}
      .household=${this.household}
      .label=${this.words.sound[e]}
      .sound=${this.room.media[e]}
      @chosen=${({detail:s})=>{this.choose({media:{...this.room.media,[e]:s}})}}
    ></homesense-ambience-sound>`}};g([_({attribute:!1})],Kt.prototype,"room",2),g([_({attribute:!1})],Kt.prototype,"rooms",2)});var Hd,Cd,pn,Dt,gi=u(()=>{"use strict";y();T();C();D();I();lo();Mt();Hd=200,Cd=/^media-source:\/\/(camera|image|image_upload|tts|ai_task)\b/,pn=t=>t.can_play&&/^(audio\/|music$|playlist$)/.test(t.media_content_type),Dt=class extends re{constructor(){super(...arguments);this.folder=new b(this,()=>this.trail&&{type:"media_source/browse_media",media_content_id:this.trail[this.trail.length-1]})}choose(e){this.go(void 0),this.dispatchEvent(new CustomEvent("chosen",{detail:e}))}go(e){this.trail=e,this.folder.take(void 0),this.focusOn(".choose")}render(){let[e,{sound:s,trail:n}]=[this.words.sound,this],[r,i]=[this.go.bind(this,n?void 0:[]),this.choose.bind(this,null)];return l`<div class="stack" role="group" aria-label=${this.label}>
      <div class="wrap">
        <span class="grow named">
          <b>${this.label}</b><small>${s?s.title||s.media_content_id:e.none}</small>
        </span>
        <span class="wrap replies"
          >${s?l`<button @click=${i}>${e.remove}</button>`:h}
          <button class="choose" aria-expanded=${!!n} @click=${r}>
            ${n?this.words.cancel:e.choose}
          </button></span
        >
      </div>
      ${n?[this.browser(n),this.address()]:h}
    </div>`}browser(e){let[s,{answer:n,failure:r}]=[this.words.sound,this.folder],i=(d,c,p)=>l`<li><button @click=${p}>${d}${c}</button></li>`,a=(n?.children??[]).filter(d=>pn(d)||d.can_expand&&!Cd.test(d.media_content_id)).map(d=>i(Ts(pn(d)?"calm":"folder"),d.title,()=>{let{media_content_id:c,media_content_type:p,title:m}=d;pn(d)?this.choose({media_content_id:c,media_content_type:p,title:m.slice(0,Hd)}):this.go([...e,c])}));return l`<ul class="media">
      ${e.length?i(v("back"),s.back,this.go.bind(this,e.slice(0,-1))):h}
      ${a.length?a:l`<li>${n||r?l`<small>${s.empty}</small>`:this.pending()}</li>`}
    </ul>`}address(){let e=this.words.sound,s=L(n=>{this.choose({media_content_id:n("address"),media_content_type:"music",title:""})});return l`<form class="wrap" @submit=${s}>
      <label class="field">${e.address}<input name="address" type="url" required maxlength="2000" /></label>
      <button>${e.use}</button>
    </form>`}};g([_({attribute:!1})],Dt.prototype,"label",2),g([_({attribute:!1})],Dt.prototype,"sound",2),g([w()],Dt.prototype,"trail",2)});var gt,fi=u(()=>{"use strict";y();T();D();I();As();co();Mt();gt=class extends re{constructor(){super(...arguments);this.draft={};this.open=!1;this.offers=new b(this,()=>this.open?{type:"homesense/ambience/wearable_options"}:void 0)}render(){let[e,{mine:s}]=[this.words.wearable,this],n=io.flatMap(i=>s.wearable[i]??[]).map(i=>this.nameOf(i)),r=i=>l`<p class="notice warn" role="status">${v("warning")}${i}</p>`;return l`<div class="stack ruled">
      <div>
        <h4>${e.title}</h4>
        <small>${n.join(", ")||e.help}</small>
      </div>
      ${s.contested?r(e.contested):h}
      ${s.awaiting_agreement?r(e.waiting(this.resident.name,this.household?.settings.name??"")):h}
      ${s.claims.map(i=>l`<small>${e.claim(i.name??"?",this.nameOf(i.entity_id))}</small>`)}
      <div class="folds">
        <details @toggle=${i=>this.open=i.target.open}>
          <summary>${e.choose}</summary>
          ${this.form()}
        </details>
      </div>
      ${this.trouble()}
    </div>`}form(){let[e,s]=[this.words.wearable,this.offers.answer];if(!s)return this.pending(this.offers.failure);let n={...this.mine.wearable,...this.draft},r=a=>{let d=s[a].map(p=>[p.entity_id,p.name]),c=this.mine.wearable[a];return c&&d.every(([p])=>p!==c)&&d.push([c,this.nameOf(c)]),et(e.vital[a],[["",this.words.setup.none],...d],n[a]??"",p=>{this.draft={...this.draft,[a]:p||null}})},i=()=>{this.send("wearable",{resident_id:this.resident.id,...n},"mine",()=>this.draft={})};return l`<div class="panel stack">
      <small>${io.some(a=>s[a].length)?e.shown:e.noneFound}</small>
      ${io.map(r)}
      <div><button class="primary" @click=${i}>${e.save}</button></div>
    </div>`}};g([_({attribute:!1})],gt.prototype,"mine",2),g([_({attribute:!1})],gt.prototype,"resident",2),g([w()],gt.prototype,"draft",2),g([w()],gt.prototype,"open",2)});var wi,je,un=u(()=>{"use strict";y();T();ks();Et();me();C();D();ie();I();Ht();Y();K();As();ni();li();pi();ui();gi();cn();fi();Gt();N("homesense-ambience-mine",Xe);N("homesense-ambience-preferences",Yt);N("homesense-ambience-room",ut);N("homesense-ambience-setup",Kt);N("homesense-ambience-sound",Dt);N("homesense-ambience-wearable",gt);wi=30,je=class extends P{constructor(){super(...arguments);this.lessons=0;this.rooms=new b(this,()=>ao(this.household)?{type:"homesense/ambience/get"}:void 0,{after:()=>[ao(this.household),this.household?.rooms,this.household?.pause.paused],fresh:()=>wi});this.me=new b(this,()=>({type:"homesense/residents/get"}),{fresh:()=>wi});this.everyone=new b(this,()=>this.me.answer?.wards.length?{type:"homesense/residents/list"}:void 0,{after:()=>this.me.answer?.wards});this.answered=({detail:e})=>{this.rooms.take(e),this.lessons+=1}}corner(){let[e,{answer:s,failure:n}]=[ne(this.hass),this.me];return s?l`<small class="private row">${v("lock")}${e.seenAs(s.name)}</small>`:n?.code==="not_found"?l`<small>${e.householdView}</small>`:h}body(e){let[s,n,r]=[ne(this.hass),this.rooms.answer,fe(e,this.hass)];if(!ao(e))return l`<p class="notice">${s.tooOld}</p>`;if(!n)return this.pending(this.rooms.failure);let i=d=>l`<homesense-ambience-room .hass=${this.hass} .household=${e} .rooms=${n} .room=${d}>
      </homesense-ambience-room>`,a=l`<p class="notice">${A(this.hass).noSentinel} ${pt(this.hass)}</p>`;return l`${r?.kind==="paused"?l`<p class="notice" role="status">${v(r.icon)}${r.text}. ${s.paused}</p>`:h}
      ${n.rooms.every(d=>d.mode==="off")?l`<p class="soft">${s.about}</p>`:h}
      <div class="columns" @rooms=${this.answered} @erased=${this.rooms.refresh}>
        <div class="stack">${n.rooms.length?ge(n.rooms,({id:d})=>d,i):a}</div>
        ${this.personal(n.rooms.filter(d=>d.mode!=="off"))}
      </div>`}personal(e){let[s,{answer:n,failure:r}]=[ne(this.hass),this.me];if(!n)return r?.code==="not_found"?l`<small class="ruled">${s.join}</small>`:h;let i=this.everyone.answer?.residents.filter(p=>n.wards.includes(p.id))??[],a=i.find(p=>p.id===this.chosen)??n,d=l`<div class="wrap" role="group" aria-label=${s.whom}>
      ${[n,...i].map(p=>q(p.name,p===a,()=>this.chosen=p.id))}
    </div>`,c=l`<homesense-ambience-mine
      .hass=${this.hass}
      .household=${this.household}
      .resident=${a}
      .own=${a===n}
      .unplaced=${e.length>0&&e.every(p=>!p.now)}
      .lessons=${this.lessons}
    ></homesense-ambience-mine>`;return l`<div class="stack">${i.length?d:h} ${ct(a.id,c)}</div>`}};je.kind={tag:"homesense-ambience-card",words:ne,size:12,minColumns:12},je.styles=[O,j,Yr],g([w()],je.prototype,"chosen",2),g([w()],je.prototype,"lessons",2)});function yi({span:t,versus:o,context:e}){if(!t||o||!e)return;let[s,n]=gn(t),r=(n-s)/864e5;return r===1?"day":r===7?"week":r>=28&&r<=31&&t.first_day.endsWith("-01")?"month":void 0}var gn,fn=u(()=>{"use strict";gn=t=>[Date.parse(t.first_day),Date.parse(t.last_day)+864e5]});var vi,Md,F,bi=u(()=>{Re();xs();vi="important",Md=" !"+vi,F=lt(class extends Ne{constructor(t){if(super(t),t.type!==ke.ATTRIBUTE||t.name!=="style"||t.strings?.length>2)throw Error("The `styleMap` directive must be used in the `style` attribute and must be the only part in the attribute.")}render(t){return Object.keys(t).reduce((o,e)=>{let s=t[e];return s==null?o:o+`${e=e.includes("-")?e:e.replace(/(?:^(webkit|moz|ms|o)|)(?=[A-Z])/g,"-$&").toLowerCase()}:${s};`},"")}update(t,[o]){let{style:e}=t.element;if(this.ft===void 0)return this.ft=new Set(Object.keys(o)),this.render(o);for(let s of this.ft)o[s]==null&&(this.ft.delete(s),s.includes("-")?e.removeProperty(s):e[s]=null);for(let s in o){let n=o[s];if(n!=null){this.ft.add(s);let r=typeof n=="string"&&n.endsWith(Md);s.includes("-")||r?e.setProperty(s,r?n.slice(0,-11):n,r?vi:""):e[s]=n}}return X}})});var Ue=u(()=>{bi()});var tt,uo=u(()=>{"use strict";V();tt=E({picker:{name:"HomeSense house",description:"The sentinels' health, and each room's sounds over the day."},title:"House",sentinels:"Sentinels",health:{listening:"Listening",safety_only:"Safety only",off:"Off",paused:"Paused",starting:"Waiting for HomeSense to start",offline:"Offline: check its power and Wi-Fi",deaf:"Online, but hears nothing",clash:"Two sentinels share its key"},behind:"HomeSense is falling behind, so some sound may go unheard.",day:"Sounds of the day",earlier:"Earlier day",later:"Later day",today:"Today",rooms:"Rooms",kinds:"Sounds",all:"All rooms",sound:{cooking:"Cooking",water_use:"Water",media:"TV or music",laughter:"Laughter",dog:"Dog",alarm:"Alarm"},listened:"Listened",none:"none",hidden:t=>`Private, so not shown: ${t}.`,soundsOff:"Recognising sounds is off, as there is no sound model. Speech is not affected.",never:"Talk, doors and private rooms are never shown here, and an hour appears only once it is over."},{el:{picker:{name:"\u03A3\u03C0\u03AF\u03C4\u03B9 HomeSense",description:"\u0397 \u03BA\u03B1\u03C4\u03AC\u03C3\u03C4\u03B1\u03C3\u03B7 \u03C4\u03C9\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CE\u03BD \u03BA\u03B1\u03B9 \u03BF\u03B9 \u03AE\u03C7\u03BF\u03B9 \u03BA\u03AC\u03B8\u03B5 \u03B4\u03C9\u03BC\u03B1\u03C4\u03AF\u03BF\u03C5 \u03BC\u03AD\u03C3\u03B1 \u03C3\u03C4\u03B7 \u03BC\u03AD\u03C1\u03B1."},title:"\u03A3\u03C0\u03AF\u03C4\u03B9",sentinels:"\u03A6\u03C1\u03BF\u03C5\u03C1\u03BF\u03AF",health:{listening:"\u0391\u03BA\u03BF\u03CD\u03B5\u03B9",safety_only:"\u039C\u03CC\u03BD\u03BF \u03B1\u03C3\u03C6\u03AC\u03BB\u03B5\u03B9\u03B1",off:"\u0391\u03BD\u03B5\u03BD\u03B5\u03C1\u03B3\u03CC\u03C2",paused:"\u03A3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7",starting:"\u03A0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03B5\u03B9 \u03BD\u03B1 \u03BE\u03B5\u03BA\u03B9\u03BD\u03AE\u03C3\u03B5\u03B9 \u03C4\u03BF HomeSense",offline:"\u0395\u03BA\u03C4\u03CC\u03C2 \u03C3\u03CD\u03BD\u03B4\u03B5\u03C3\u03B7\u03C2: \u03B5\u03BB\u03AD\u03B3\u03BE\u03C4\u03B5 \u03C1\u03B5\u03CD\u03BC\u03B1 \u03BA\u03B1\u03B9 Wi-Fi",deaf:"\u03A3\u03C5\u03BD\u03B4\u03B5\u03B4\u03B5\u03BC\u03AD\u03BD\u03BF\u03C2, \u03B1\u03BB\u03BB\u03AC \u03B4\u03B5\u03BD \u03B1\u03BA\u03BF\u03CD\u03B5\u03B9 \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1",clash:"\u0394\u03CD\u03BF \u03C6\u03C1\u03BF\u03C5\u03C1\u03BF\u03AF \u03AD\u03C7\u03BF\u03C5\u03BD \u03C4\u03BF \u03AF\u03B4\u03B9\u03BF \u03BA\u03BB\u03B5\u03B9\u03B4\u03AF"},behind:"\u03A4\u03BF HomeSense \u03BC\u03AD\u03BD\u03B5\u03B9 \u03C0\u03AF\u03C3\u03C9, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03B9 \u03AE\u03C7\u03BF\u03B9 \u03AF\u03C3\u03C9\u03C2 \u03C7\u03B1\u03B8\u03BF\u03CD\u03BD.",day:"\u039F\u03B9 \u03AE\u03C7\u03BF\u03B9 \u03C4\u03B7\u03C2 \u03B7\u03BC\u03AD\u03C1\u03B1\u03C2",earlier:"\u03A0\u03C1\u03BF\u03B7\u03B3\u03BF\u03CD\u03BC\u03B5\u03BD\u03B7 \u03B7\u03BC\u03AD\u03C1\u03B1",later:"\u0395\u03C0\u03CC\u03BC\u03B5\u03BD\u03B7 \u03B7\u03BC\u03AD\u03C1\u03B1",today:"\u03A3\u03AE\u03BC\u03B5\u03C1\u03B1",rooms:"\u0394\u03C9\u03BC\u03AC\u03C4\u03B9\u03B1",kinds:"\u0389\u03C7\u03BF\u03B9",all:"\u038C\u03BB\u03B1 \u03C4\u03B1 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03B1",sound:{cooking:"\u039C\u03B1\u03B3\u03B5\u03AF\u03C1\u03B5\u03BC\u03B1",water_use:"\u039D\u03B5\u03C1\u03CC",media:"TV \u03AE \u03BC\u03BF\u03C5\u03C3\u03B9\u03BA\u03AE",laughter:"\u0393\u03AD\u03BB\u03B9\u03BF",dog:"\u03A3\u03BA\u03CD\u03BB\u03BF\u03C2",alarm:"\u03A3\u03C5\u03BD\u03B1\u03B3\u03B5\u03C1\u03BC\u03CC\u03C2"},listened:"\u0391\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7",none:"\u03BA\u03B1\u03B8\u03CC\u03BB\u03BF\u03C5",hidden:t=>`\u0399\u03B4\u03B9\u03C9\u03C4\u03B9\u03BA\u03AC, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03C6\u03B1\u03AF\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9: ${t}.`,soundsOff:"\u0397 \u03B1\u03BD\u03B1\u03B3\u03BD\u03CE\u03C1\u03B9\u03C3\u03B7 \u03AE\u03C7\u03C9\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B1\u03BD\u03B5\u03BD\u03B5\u03C1\u03B3\u03AE, \u03B3\u03B9\u03B1\u03C4\u03AF \u03B4\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03BC\u03BF\u03BD\u03C4\u03AD\u03BB\u03BF \u03AE\u03C7\u03C9\u03BD. \u0397 \u03BF\u03BC\u03B9\u03BB\u03AF\u03B1 \u03B4\u03B5\u03BD \u03B5\u03C0\u03B7\u03C1\u03B5\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9.",never:"\u039A\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2, \u03C0\u03CC\u03C1\u03C4\u03B5\u03C2 \u03BA\u03B1\u03B9 \u03B9\u03B4\u03B9\u03C9\u03C4\u03B9\u03BA\u03AC \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03B1 \u03B4\u03B5\u03BD \u03C6\u03B1\u03AF\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03C0\u03BF\u03C4\u03AD \u03B5\u03B4\u03CE, \u03BA\u03B1\u03B9 \u03BA\u03AC\u03B8\u03B5 \u03CE\u03C1\u03B1 \u03B5\u03BC\u03C6\u03B1\u03BD\u03AF\u03B6\u03B5\u03C4\u03B1\u03B9 \u03B1\u03C6\u03BF\u03CD \u03C4\u03B5\u03BB\u03B5\u03B9\u03CE\u03C3\u03B5\u03B9."}})});var $i,xi=u(()=>{"use strict";$i={picker:{name:"\u0395\u03B3\u03CE \u03C3\u03C4\u03BF HomeSense",description:"\u039F\u03B9 \u03C3\u03C5\u03B3\u03BA\u03B1\u03C4\u03B1\u03B8\u03AD\u03C3\u03B5\u03B9\u03C2 \u03C3\u03B1\u03C2, \u03B7 \u03C6\u03C9\u03BD\u03AE \u03C3\u03B1\u03C2, \u03BF\u03B9 \u03C3\u03C4\u03B9\u03B3\u03BC\u03AD\u03C2 \u03C3\u03B1\u03C2 \u03BA\u03B1\u03B9 \u03CC,\u03C4\u03B9 \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03B5\u03C4\u03B1\u03B9 \u03B3\u03B9\u03B1 \u03B5\u03C3\u03AC\u03C2."},title:"\u0395\u03B3\u03CE",onlyYou:"\u03A4\u03BF \u03B2\u03BB\u03AD\u03C0\u03B5\u03C4\u03B5 \u03BC\u03CC\u03BD\u03BF \u03B5\u03C3\u03B5\u03AF\u03C2",whom:"\u03A0\u03BF\u03B9\u03BF\u03C5 \u03BF\u03B9 \u03B5\u03C0\u03B9\u03BB\u03BF\u03B3\u03AD\u03C2",join:{intro:"\u03A4\u03BF HomeSense \u03B4\u03B5\u03AF\u03C7\u03BD\u03B5\u03B9 \u03BA\u03AC\u03B8\u03B5 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 \u03C3\u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9 \u03C3\u03B1\u03C2 \u03C0\u03CE\u03C2 \u03BC\u03B9\u03BB\u03AC. \u0394\u03B5\u03BD \u03B2\u03B1\u03B8\u03BC\u03BF\u03BB\u03BF\u03B3\u03B5\u03AF \u03BA\u03B1\u03BD\u03AD\u03BD\u03B1\u03BD.",promises:["\u039C\u03AD\u03C7\u03C1\u03B9 \u03BD\u03B1 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B5\u03C4\u03B5, \u03B4\u03B5\u03BD \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03B5\u03C4\u03B1\u03B9 \u03BA\u03B1\u03BC\u03AF\u03B1 \u03BB\u03AD\u03BE\u03B7 \u03C3\u03B1\u03C2.","\u039C\u03B9\u03B1 \u03C3\u03C5\u03B6\u03AE\u03C4\u03B7\u03C3\u03B7 \u03B5\u03BC\u03C6\u03B1\u03BD\u03AF\u03B6\u03B5\u03C4\u03B1\u03B9 \u03BC\u03CC\u03BD\u03BF \u03C3\u03B5 \u03CC\u03C3\u03BF\u03C5\u03C2 \u03AE\u03C4\u03B1\u03BD \u03C3\u03B5 \u03B1\u03C5\u03C4\u03AE, \u03BA\u03B1\u03B9 \u03CC\u03C7\u03B9 \u03C3\u03C4\u03BF\u03BD \u03B4\u03B9\u03B1\u03C7\u03B5\u03B9\u03C1\u03B9\u03C3\u03C4\u03AE.","\u039C\u03C0\u03BF\u03C1\u03B5\u03AF\u03C4\u03B5 \u03BD\u03B1 \u03C6\u03CD\u03B3\u03B5\u03C4\u03B5 \u03CC\u03C0\u03BF\u03C4\u03B5 \u03B8\u03AD\u03BB\u03B5\u03C4\u03B5 \u03BA\u03B1\u03B9 \u03BD\u03B1 \u03C4\u03B1 \u03C0\u03AC\u03C1\u03B5\u03C4\u03B5 \u03CC\u03BB\u03B1 \u03BC\u03B1\u03B6\u03AF \u03C3\u03B1\u03C2."],name:"\u03A4\u03BF \u03CC\u03BD\u03BF\u03BC\u03AC \u03C3\u03B1\u03C2",join:"\u03A3\u03C5\u03BC\u03BC\u03B5\u03C4\u03BF\u03C7\u03AE",tablet:"\u0393\u03AF\u03BD\u03B5\u03C4\u03B5 \u03BC\u03AD\u03BB\u03BF\u03C2 \u03BC\u03CC\u03BD\u03BF \u03B1\u03C0\u03CC \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC \u03B1\u03C0\u03BF\u03BA\u03BB\u03B5\u03B9\u03C3\u03C4\u03B9\u03BA\u03AC \u03B4\u03B9\u03BA\u03CC \u03C3\u03B1\u03C2, \u03C0\u03BF\u03C4\u03AD \u03B1\u03C0\u03CC \u03BA\u03BF\u03B9\u03BD\u03CC\u03C7\u03C1\u03B7\u03C3\u03C4\u03BF \u03C4\u03AC\u03BC\u03C0\u03BB\u03B5\u03C4.",known:"\u03A3\u03B1\u03C2 \u03AD\u03C7\u03B5\u03B9 \u03AE\u03B4\u03B7 \u03C0\u03C1\u03BF\u03C3\u03B8\u03AD\u03C3\u03B5\u03B9 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2;",iAm:t=>`\u0395\u03AF\u03BC\u03B1\u03B9: ${t}`,say:(t,o)=>`\u03A0\u03B5\u03AF\u03C4\u03B5 \xAB${t}, \u03B1\u03C5\u03C4\u03CC\u03C2 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03BF \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC\u03C2 \u03BC\u03BF\u03C5\xBB \u03BA\u03BF\u03BD\u03C4\u03AC \u03C3\u03B5 \u03AD\u03BD\u03B1\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC \u03AD\u03C9\u03C2 ${o}.`},choices:{title:"\u03A3\u03B5 \u03C4\u03B9 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03CE",titleFor:t=>`${t}: \u03C3\u03B5 \u03C4\u03B9 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03B5\u03AF`,consent:{reflection:{name:"\u0391\u03BD\u03B1\u03C3\u03C4\u03BF\u03C7\u03B1\u03C3\u03BC\u03CC\u03C2",help:"\u039F\u03B9 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2 \u03BC\u03BF\u03C5 \u03BC\u03B5 \u03CC\u03C3\u03BF\u03C5\u03C2 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03BF\u03CD\u03BD \u03BA\u03B1\u03C4\u03B1\u03B3\u03C1\u03AC\u03C6\u03BF\u03BD\u03C4\u03B1\u03B9 \u03BA\u03B1\u03B9 \u03BC\u03B5\u03C4\u03C1\u03BF\u03CD\u03BD \u03C3\u03C4\u03B9\u03C2 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2."},share_room:{name:"\u03A3\u03B5 \u03C0\u03BF\u03B9\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03B5\u03AF\u03BC\u03B1\u03B9",help:"\u039F\u03B9 \u03AC\u03BB\u03BB\u03BF\u03B9 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03C1\u03C9\u03C4\u03BF\u03CD\u03BD \u03C3\u03B5 \u03C0\u03BF\u03B9\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03B2\u03C1\u03AF\u03C3\u03BA\u03BF\u03BC\u03B1\u03B9."},intercom:{name:"\u0395\u03BD\u03B4\u03BF\u03B5\u03C0\u03B9\u03BA\u03BF\u03B9\u03BD\u03C9\u03BD\u03AF\u03B1",help:"\u039A\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03BA\u03B1\u03B9 \u03BC\u03B7\u03BD\u03CD\u03BC\u03B1\u03C4\u03B1 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03BC\u03B5 \u03B2\u03C1\u03AF\u03C3\u03BA\u03BF\u03C5\u03BD \u03BC\u03AD\u03C3\u03B1 \u03C3\u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9."},care:{name:"\u03A6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1",help:"\u03A4\u03BF HomeSense \u03B1\u03BA\u03BF\u03CD\u03B5\u03B9 \u03B3\u03B9\u03B1 \u03BA\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03B2\u03BF\u03AE\u03B8\u03B5\u03B9\u03B1\u03C2 \u03BA\u03B1\u03B9 \u03C3\u03B7\u03BC\u03B5\u03B9\u03CE\u03BD\u03B5\u03B9 \u03C4\u03B7 \u03C1\u03BF\u03C5\u03C4\u03AF\u03BD\u03B1 \u03BC\u03BF\u03C5. \u039F\u03B9 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AD\u03C2 \u03C0\u03BF\u03C5 \u03B4\u03B9\u03B1\u03BB\u03AD\u03B3\u03C9 \u03C3\u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \u03A6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1 \u03B2\u03BB\u03AD\u03C0\u03BF\u03C5\u03BD \u03B5\u03B9\u03B4\u03BF\u03C0\u03BF\u03B9\u03AE\u03C3\u03B5\u03B9\u03C2, \u03C4\u03AC\u03C3\u03B5\u03B9\u03C2, \u03C4\u03BF \u03C0\u03C1\u03BF\u03C6\u03AF\u03BB \u03BC\u03BF\u03C5 \u03BA\u03B1\u03B9 \u03BC\u03B9\u03B1 \u03C3\u03CD\u03BD\u03BF\u03C8\u03B7 \u03C4\u03B7\u03C2 \u03B7\u03BC\u03AD\u03C1\u03B1\u03C2 \u03BC\u03BF\u03C5."},ambience:{name:"\u0391\u03C4\u03BC\u03CC\u03C3\u03C6\u03B1\u03B9\u03C1\u03B1",help:"\u03A4\u03BF \u03C6\u03C9\u03C2 \u03BA\u03B1\u03B9 \u03BF \u03AE\u03C7\u03BF\u03C2 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03C0\u03C1\u03BF\u03C3\u03B1\u03C1\u03BC\u03CC\u03B6\u03BF\u03BD\u03C4\u03B1\u03B9 \u03B3\u03B9\u03B1 \u03BC\u03AD\u03BD\u03B1, \u03BA\u03B1\u03B9 \u03C4\u03BF HomeSense \u03BC\u03B1\u03B8\u03B1\u03AF\u03BD\u03B5\u03B9 \u03C4\u03B9 \u03BC\u03BF\u03C5 \u03B1\u03C1\u03AD\u03C3\u03B5\u03B9."}},keep:"\u03A4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03BC\u03BF\u03C5 \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03BF\u03BD\u03C4\u03B1\u03B9 \u03B3\u03B9\u03B1",keepHelp:"\u03A3\u03B5 \u03BA\u03AC\u03B8\u03B5 \u03C3\u03C5\u03B6\u03AE\u03C4\u03B7\u03C3\u03B7 \u03B9\u03C3\u03C7\u03CD\u03B5\u03B9 \u03B7 \u03C3\u03C5\u03BD\u03C4\u03BF\u03BC\u03CC\u03C4\u03B5\u03C1\u03B7 \u03B5\u03C0\u03B9\u03BB\u03BF\u03B3\u03AE \u03CC\u03C3\u03C9\u03BD \u03C3\u03C5\u03BC\u03BC\u03B5\u03C4\u03AD\u03C7\u03BF\u03C5\u03BD.",never:"\u039A\u03B1\u03B8\u03CC\u03BB\u03BF\u03C5",shorten:"\u03A4\u03B1 \u03C0\u03B1\u03BB\u03B1\u03B9\u03CC\u03C4\u03B5\u03C1\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03C3\u03B2\u03AE\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03B1\u03BC\u03AD\u03C3\u03C9\u03C2, \u03B3\u03B9\u03B1 \u03CC\u03BB\u03BF\u03C5\u03C2 \u03CC\u03C3\u03BF\u03B9 \u03AE\u03C4\u03B1\u03BD \u03C3\u03B5 \u03B5\u03BA\u03B5\u03AF\u03BD\u03B5\u03C2 \u03C4\u03B9\u03C2 \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2.",erase:"\u0394\u03B9\u03B1\u03B3\u03C1\u03B1\u03C6\u03AE \u03C0\u03B1\u03BB\u03B1\u03B9\u03CC\u03C4\u03B5\u03C1\u03C9\u03BD",guardian:"\u039C\u03B9\u03B1 \u03C3\u03C5\u03B3\u03BA\u03B1\u03C4\u03AC\u03B8\u03B5\u03C3\u03B7 \u03C4\u03B7\u03BD \u03B1\u03BD\u03B1\u03BA\u03B1\u03BB\u03B5\u03AF\u03C4\u03B5 \u03B1\u03BC\u03AD\u03C3\u03C9\u03C2. \u0393\u03B9\u03B1 \u03BD\u03B1 \u03B4\u03BF\u03B8\u03B5\u03AF, \u03C0\u03C1\u03AD\u03C0\u03B5\u03B9 \u03BD\u03B1 \u03C4\u03BF \u03C0\u03B5\u03B9 \u03C4\u03BF \u03AF\u03B4\u03B9\u03BF \u03C4\u03BF \u03AC\u03C4\u03BF\u03BC\u03BF.",waiting:(t,o,e)=>`${t}: \u03C0\u03C1\u03AD\u03C0\u03B5\u03B9 \u03BD\u03B1 \u03C0\u03B5\u03B9 \xAB${o}, \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03CE\xBB \u03BA\u03BF\u03BD\u03C4\u03AC \u03C3\u03B5 \u03AD\u03BD\u03B1\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC \u03AD\u03C9\u03C2 ${e}, \u03B3\u03B9\u03B1:`,enrolFirst:"\u03A0\u03C1\u03CE\u03C4\u03B1 \u03C0\u03C1\u03AD\u03C0\u03B5\u03B9 \u03BD\u03B1 \u03BA\u03B1\u03C4\u03B1\u03C7\u03C9\u03C1\u03B9\u03C3\u03C4\u03B5\u03AF \u03B7 \u03C6\u03C9\u03BD\u03AE.",ollama:"\u0393\u03BB\u03C9\u03C3\u03C3\u03B9\u03BA\u03CC \u03BC\u03BF\u03BD\u03C4\u03AD\u03BB\u03BF",ollamaHelp:(t,o)=>`\u03A4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03BC\u03BF\u03C5 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03C3\u03C4\u03AD\u03BB\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03C3\u03C4\u03BF ${t}, \u03C3\u03C4\u03B7 \u03B4\u03B9\u03B5\u03CD\u03B8\u03C5\u03BD\u03C3\u03B7 ${o}.`,name:"\u038C\u03BD\u03BF\u03BC\u03B1",rename:"\u039C\u03B5\u03C4\u03BF\u03BD\u03BF\u03BC\u03B1\u03C3\u03AF\u03B1",changeName:"\u0391\u03BB\u03BB\u03B1\u03B3\u03AE \u03BF\u03BD\u03CC\u03BC\u03B1\u03C4\u03BF\u03C2"},voice:{title:"\u0397 \u03C6\u03C9\u03BD\u03AE \u03BC\u03BF\u03C5",titleFor:t=>`${t}: \u03C6\u03C9\u03BD\u03AE`,enrolled:"\u039A\u03B1\u03C4\u03B1\u03C7\u03C9\u03C1\u03B9\u03C3\u03BC\u03AD\u03BD\u03B7. \u03A4\u03BF \u03B1\u03C0\u03BF\u03C4\u03CD\u03C0\u03C9\u03BC\u03B1 \u03C4\u03B7\u03C2 \u03C6\u03C9\u03BD\u03AE\u03C2 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B1\u03C1\u03B9\u03B8\u03BC\u03BF\u03AF \u03BA\u03B1\u03B9 \u03B4\u03B5\u03BD \u03B1\u03BD\u03B1\u03C0\u03B1\u03C1\u03AC\u03B3\u03B5\u03C4\u03B1\u03B9.",not:"\u0394\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03BA\u03B1\u03C4\u03B1\u03C7\u03C9\u03C1\u03B9\u03C3\u03C4\u03B5\u03AF. \u03A7\u03C1\u03B5\u03B9\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 \u03AD\u03BD\u03B1 \u03BB\u03B5\u03C0\u03C4\u03CC \u03B1\u03BD\u03AC\u03B3\u03BD\u03C9\u03C3\u03B7\u03C2.",start:"\u039A\u03B1\u03C4\u03B1\u03C7\u03CE\u03C1\u03B9\u03C3\u03B7 \u03C6\u03C9\u03BD\u03AE\u03C2",again:"\u039D\u03AD\u03B1 \u03BA\u03B1\u03C4\u03B1\u03C7\u03CE\u03C1\u03B9\u03C3\u03B7",read:"\u0394\u03B9\u03B1\u03B2\u03AC\u03C3\u03C4\u03B5 \u03B4\u03C5\u03BD\u03B1\u03C4\u03AC \u03B1\u03C5\u03C4\u03AD\u03C2 \u03C4\u03B9\u03C2 \u03B3\u03C1\u03B1\u03BC\u03BC\u03AD\u03C2 \u03BA\u03BF\u03BD\u03C4\u03AC \u03C3\u03B5 \u03AD\u03BD\u03B1\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC, \u03BC\u03B5 \u03C4\u03B7\u03BD \u03BA\u03B1\u03B8\u03B7\u03BC\u03B5\u03C1\u03B9\u03BD\u03AE \u03C3\u03B1\u03C2 \u03C6\u03C9\u03BD\u03AE. \u0392\u03BF\u03B7\u03B8\u03AC \u03BD\u03B1 \u03B1\u03BB\u03BB\u03AC\u03B6\u03B5\u03C4\u03B5 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF.",passage:"\u0393\u03C1\u03B1\u03BC\u03BC\u03AD\u03C2 \u03B3\u03B9\u03B1 \u03B1\u03BD\u03AC\u03B3\u03BD\u03C9\u03C3\u03B7",heard:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5",progress:"\u039F\u03BC\u03B9\u03BB\u03AF\u03B1 \u03C0\u03BF\u03C5 \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03C9\u03C2 \u03C4\u03CE\u03C1\u03B1",paused:"\u0397 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03B1\u03BA\u03BF\u03CD\u03B3\u03B5\u03C4\u03B1\u03B9 \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1.",done:"\u0388\u03C4\u03BF\u03B9\u03BC\u03BF. \u03A4\u03BF HomeSense \u03B3\u03BD\u03C9\u03C1\u03AF\u03B6\u03B5\u03B9 \u03C0\u03B9\u03B1 \u03B1\u03C5\u03C4\u03AE \u03C4\u03B7 \u03C6\u03C9\u03BD\u03AE.",expired:"\u039F \u03C7\u03C1\u03CC\u03BD\u03BF\u03C2 \u03C4\u03B5\u03BB\u03B5\u03AF\u03C9\u03C3\u03B5 \u03C0\u03C1\u03B9\u03BD \u03B1\u03BA\u03BF\u03C5\u03C3\u03C4\u03BF\u03CD\u03BD \u03B1\u03C1\u03BA\u03B5\u03C4\u03AC.",refused:"\u0397 \u03C6\u03C9\u03BD\u03AE \u03B4\u03B5\u03BD \u03AD\u03B3\u03B9\u03BD\u03B5 \u03B4\u03B5\u03BA\u03C4\u03AE: \u03BC\u03BF\u03B9\u03AC\u03B6\u03B5\u03B9 \u03BD\u03B1 \u03B1\u03BD\u03AE\u03BA\u03B5\u03B9 \u03C3\u03B5 \u03AC\u03BB\u03BB\u03BF \u03AC\u03C4\u03BF\u03BC\u03BF.",alike:t=>`\u039C\u03BF\u03B9\u03AC\u03B6\u03B5\u03B9 \u03C0\u03BF\u03BB\u03CD \u03BC\u03B5 \u03AC\u03BB\u03BB\u03B7 \u03C6\u03C9\u03BD\u03AE (${t}), \u03BF\u03C0\u03CC\u03C4\u03B5 \u03AF\u03C3\u03C9\u03C2 \u03BC\u03C0\u03B5\u03C1\u03B4\u03B5\u03CD\u03BF\u03BD\u03C4\u03B1\u03B9.`},rooms:{title:"\u03A4\u03B1 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03AC \u03BC\u03BF\u03C5",help:"\u03A3\u03B7\u03BC\u03B5\u03B9\u03CE\u03C3\u03C4\u03B5 \u03C4\u03B1 \u03B4\u03B9\u03BA\u03AC \u03C3\u03B1\u03C2 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03B1. \u039A\u03B1\u03BD\u03B5\u03AF\u03C2 \u03B4\u03B5\u03BD \u03B1\u03BD\u03B5\u03B2\u03AC\u03B6\u03B5\u03B9 \u03C4\u03B7 \u03BB\u03B5\u03B9\u03C4\u03BF\u03C5\u03C1\u03B3\u03AF\u03B1 \u03C4\u03BF\u03C5\u03C2 \u03B1\u03BD \u03B4\u03B5\u03BD \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B5\u03C4\u03B5, \u03BA\u03B1\u03B9 \u03B4\u03B5\u03BD \u03C6\u03B1\u03AF\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03C3\u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \xAB\u03A3\u03C0\u03AF\u03C4\u03B9\xBB.",asked:(t,o)=>`${t}: \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2 \u03B6\u03B7\u03C4\u03AC \u03BD\u03B1 \u03B1\u03BD\u03AD\u03B2\u03B5\u03B9 \u03C3\u03B5 \xAB${o}\xBB.`,agree:"\u03A3\u03C5\u03BC\u03C6\u03C9\u03BD\u03CE",refuse:"\u0394\u03B5\u03BD \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03CE",agreed:"\u03A3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B1\u03C4\u03B5. \u03A0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03B5\u03B9 \u03BA\u03B1\u03B9 \u03C4\u03BF\u03C5\u03C2 \u03AC\u03BB\u03BB\u03BF\u03C5\u03C2 \u03C0\u03BF\u03C5 \u03AD\u03C7\u03BF\u03C5\u03BD \u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF."},moments:{title:"\u039F\u03B9 \u03C3\u03C4\u03B9\u03B3\u03BC\u03AD\u03C2 \u03BC\u03BF\u03C5",help:"\u0395\u03B9\u03BA\u03B1\u03C3\u03AF\u03B5\u03C2 \u03BC\u03B9\u03B1\u03C2 \u03BC\u03B7\u03C7\u03B1\u03BD\u03AE\u03C2 \u03B1\u03C0\u03CC \u03C4\u03B9\u03C2 \u03C4\u03B5\u03BB\u03B5\u03C5\u03C4\u03B1\u03AF\u03B5\u03C2 30 \u03B7\u03BC\u03AD\u03C1\u03B5\u03C2. \u039A\u03B1\u03B8\u03B5\u03BC\u03AF\u03B1 \u03BC\u03B5\u03C4\u03C1\u03AC \u03BC\u03CC\u03BD\u03BF \u03C9\u03C2 \u03B1\u03C5\u03C4\u03CC \u03C0\u03BF\u03C5 \u03BB\u03AD\u03C4\u03B5 \u03CC\u03C3\u03BF\u03B9 \u03AE\u03C3\u03B1\u03C3\u03C4\u03B1\u03BD \u03B5\u03BA\u03B5\u03AF.",none:"\u0394\u03B5\u03BD \u03BA\u03B1\u03C4\u03B1\u03B3\u03C1\u03AC\u03C6\u03B7\u03BA\u03B5 \u03BA\u03B1\u03BC\u03AF\u03B1 \u03C4\u03B9\u03C2 \u03C4\u03B5\u03BB\u03B5\u03C5\u03C4\u03B1\u03AF\u03B5\u03C2 30 \u03B7\u03BC\u03AD\u03C1\u03B5\u03C2.",kind:{quarrel:"\u039A\u03B1\u03B2\u03B3\u03AC\u03C2",complaint:"\u03A0\u03B1\u03C1\u03AC\u03C0\u03BF\u03BD\u03BF",worry:"\u0391\u03BD\u03B7\u03C3\u03C5\u03C7\u03AF\u03B1",warm_moment:"\u0396\u03B5\u03C3\u03C4\u03AE \u03C3\u03C4\u03B9\u03B3\u03BC\u03AE",rebuff:"\u0391\u03C0\u03CC\u03C1\u03C1\u03B9\u03C8\u03B7",reconciliation:"\u03A3\u03C5\u03BC\u03C6\u03B9\u03BB\u03AF\u03C9\u03C3\u03B7"},with:t=>`\u03BC\u03B5: ${t}`,confirm:"\u03A3\u03C9\u03C3\u03C4\u03AC",reject:"\u0394\u03B5\u03BD \u03AE\u03C4\u03B1\u03BD \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1",relabel:"\u0389\u03C4\u03B1\u03BD \u03BA\u03AC\u03C4\u03B9 \u03AC\u03BB\u03BB\u03BF",other:"\u0386\u03BB\u03BB\u03BF\u2026",uncounted:"\u0394\u03B5\u03BD \u03BC\u03B5\u03C4\u03C1\u03AC \u03C0\u03BF\u03C5\u03B8\u03B5\u03BD\u03AC."},held:{title:"\u03A4\u03B9 \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03B5\u03C4\u03B1\u03B9 \u03B3\u03B9\u03B1 \u03BC\u03AD\u03BD\u03B1",conversations:"\u03A3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2",withWords:"\u0391\u03BA\u03CC\u03BC\u03B7 \u03BC\u03B5 \u03C4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03C4\u03BF\u03C5\u03C2",read:"\u0391\u03BD\u03AC\u03B3\u03BD\u03C9\u03C3\u03B7 \u03C4\u03C9\u03BD \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03CE\u03BD \u03BC\u03BF\u03C5",unnamed:"\u039A\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2",noWords:"\u03A4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03B4\u03B5\u03BD \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03BF\u03BD\u03C4\u03B1\u03B9 \u03C0\u03B9\u03B1.",rest:"\u03A4\u03B9 \u03BA\u03C1\u03B1\u03C4\u03BF\u03CD\u03BD \u03B7 \u03C6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1 \u03BA\u03B1\u03B9 \u03B7 \u03B1\u03C4\u03BC\u03CC\u03C3\u03C6\u03B1\u03B9\u03C1\u03B1",kinds:{alerts:"\u0395\u03B9\u03B4\u03BF\u03C0\u03BF\u03B9\u03AE\u03C3\u03B5\u03B9\u03C2",remarks:"\u03A6\u03C1\u03AC\u03C3\u03B5\u03B9\u03C2 \u03BA\u03B1\u03BA\u03BF\u03BA\u03B5\u03C6\u03B9\u03AC\u03C2 \u03AE \u03B1\u03BD\u03B7\u03C3\u03C5\u03C7\u03AF\u03B1\u03C2",reminders:"\u03A5\u03C0\u03B5\u03BD\u03B8\u03C5\u03BC\u03AF\u03C3\u03B5\u03B9\u03C2",memories:"\u0391\u03BD\u03B1\u03BC\u03BD\u03AE\u03C3\u03B5\u03B9\u03C2",things:"\u0398\u03AD\u03C3\u03B5\u03B9\u03C2 \u03C0\u03C1\u03B1\u03B3\u03BC\u03AC\u03C4\u03C9\u03BD",stays:"\u03A3\u03B7\u03BC\u03B5\u03B9\u03CE\u03C3\u03B5\u03B9\u03C2 \u03B3\u03B9\u03B1 \u03C4\u03BF \u03C0\u03BF\u03CD \u03AE\u03BC\u03BF\u03C5\u03BD",sightings:"\u03A0\u03B5\u03C1\u03B9\u03B3\u03C1\u03B1\u03C6\u03AD\u03C2 \u03B1\u03C0\u03CC \u03BA\u03AC\u03BC\u03B5\u03C1\u03B5\u03C2",talks:"\u039A\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2 \u03BC\u03B5 \u03C4\u03B7 \u03C3\u03C5\u03BD\u03C4\u03C1\u03BF\u03C6\u03B9\u03AC",illustrations:"\u0395\u03B9\u03BA\u03CC\u03BD\u03B5\u03C2",nudges:"\u0391\u03BB\u03BB\u03B1\u03B3\u03AD\u03C2 \u03C3\u03B5 \u03C6\u03C9\u03C2 \u03BA\u03B1\u03B9 \u03AE\u03C7\u03BF"},alsoHeld:"\u0397 \u03B5\u03BE\u03B1\u03B3\u03C9\u03B3\u03AE \u03AD\u03C7\u03B5\u03B9 \u03B5\u03C0\u03AF\u03C3\u03B7\u03C2 \u03C4\u03BF \u03C0\u03C1\u03BF\u03C6\u03AF\u03BB \u03C3\u03B1\u03C2, \u03C4\u03B7 \u03C1\u03BF\u03C5\u03C4\u03AF\u03BD\u03B1 \u03C3\u03B1\u03C2 \u03BA\u03B1\u03B9 \u03CC,\u03C4\u03B9 \u03AD\u03BC\u03B1\u03B8\u03B5 \u03B7 \u03B1\u03C4\u03BC\u03CC\u03C3\u03C6\u03B1\u03B9\u03C1\u03B1.",export:"\u0395\u03BE\u03B1\u03B3\u03C9\u03B3\u03AE \u03C4\u03C9\u03BD \u03B4\u03B5\u03B4\u03BF\u03BC\u03AD\u03BD\u03C9\u03BD \u03BC\u03BF\u03C5"},reach:{title:"\u039A\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03BA\u03B1\u03B9 \u03BC\u03B7\u03BD\u03CD\u03BC\u03B1\u03C4\u03B1",off:"\u03A4\u03AF\u03C0\u03BF\u03C4\u03B1 \u03B1\u03C0\u03CC \u03B1\u03C5\u03C4\u03AC \u03B4\u03B5\u03BD \u03B9\u03C3\u03C7\u03CD\u03B5\u03B9 \u03C7\u03C9\u03C1\u03AF\u03C2 \u03C3\u03C5\u03B3\u03BA\u03B1\u03C4\u03AC\u03B8\u03B5\u03C3\u03B7 \u03B3\u03B9\u03B1 \u03C4\u03B7\u03BD \u03B5\u03BD\u03B4\u03BF\u03B5\u03C0\u03B9\u03BA\u03BF\u03B9\u03BD\u03C9\u03BD\u03AF\u03B1.",choices:"\u0395\u03C0\u03B9\u03BB\u03AD\u03BE\u03C4\u03B5 \u03C0\u03CE\u03C2",waiting:(t,o)=>`${t}: \u03AD\u03C7\u03B5\u03B9 \u03C0\u03AD\u03BD\u03C4\u03B5 \u03BB\u03B5\u03C0\u03C4\u03AC \u03B3\u03B9\u03B1 \u03BD\u03B1 \u03C0\u03B5\u03B9 \xAB${o}, \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03CE\xBB \u03BA\u03BF\u03BD\u03C4\u03AC \u03C3\u03B5 \u03AD\u03BD\u03B1\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC, \u03B3\u03B9\u03B1:`,roomSensor:"\u0395\u03C0\u03B9\u03BB\u03BF\u03B3\u03AE \u03B1\u03B9\u03C3\u03B8\u03B7\u03C4\u03AE\u03C1\u03B1 \u03B4\u03C9\u03BC\u03B1\u03C4\u03AF\u03BF\u03C5",dropIn:"\u03A0\u03BF\u03B9\u03BF\u03C2 \u03C3\u03C5\u03BD\u03B4\u03AD\u03B5\u03C4\u03B1\u03B9 \u03B1\u03C0\u03B5\u03C5\u03B8\u03B5\u03AF\u03B1\u03C2",dropInHelp:"\u0397 \u03B1\u03C0\u03B5\u03C5\u03B8\u03B5\u03AF\u03B1\u03C2 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03B1\u03BD\u03BF\u03AF\u03B3\u03B5\u03B9 \u03BC\u03B5\u03C4\u03AC \u03B1\u03C0\u03CC \u03AD\u03BD\u03B1\u03BD \u03AE\u03C7\u03BF \u03BA\u03B1\u03B9 \u03C4\u03BF \u03CC\u03BD\u03BF\u03BC\u03B1 \u03C4\u03BF\u03C5 \u03BA\u03B1\u03BB\u03BF\u03CD\u03BD\u03C4\u03BF\u03C2, \u03C7\u03C9\u03C1\u03AF\u03C2 \u03B1\u03C0\u03BF\u03B4\u03BF\u03C7\u03AE. \u0393\u03B9\u03B1 \u03C4\u03BF\u03C5\u03C2 \u03AC\u03BB\u03BB\u03BF\u03C5\u03C2 \u03C7\u03C4\u03C5\u03C0\u03AC.",mayDropIn:t=>`${t}: \u03B1\u03C0\u03B5\u03C5\u03B8\u03B5\u03AF\u03B1\u03C2 \u03C3\u03CD\u03BD\u03B4\u03B5\u03C3\u03B7`,gone:"\u039B\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC\u03C2 \u03C0\u03BF\u03C5 \u03B4\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03C0\u03B9\u03B1 \u03C3\u03C4\u03B7 \u03BB\u03AF\u03C3\u03C4\u03B1",nobody:"\u0394\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03B1\u03BA\u03CC\u03BC\u03B7 \u03BA\u03B1\u03BD\u03B5\u03AF\u03C2 \u03AC\u03BB\u03BB\u03BF\u03C2.",safety_rooms:{name:"\u039A\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C3\u03B5 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03B1 \xAB\u03BC\u03CC\u03BD\u03BF \u03B1\u03C3\u03C6\u03AC\u03BB\u03B5\u03B9\u03B1\xBB",help:"\u039A\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03BA\u03B1\u03B9 \u03BC\u03B7\u03BD\u03CD\u03BC\u03B1\u03C4\u03B1 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03BC\u03B5 \u03B2\u03C1\u03AF\u03C3\u03BA\u03BF\u03C5\u03BD \u03BA\u03B1\u03B9 \u03B5\u03BA\u03B5\u03AF. \u03A0\u03BF\u03C4\u03AD \u03C3\u03B5 \u03B1\u03BD\u03B5\u03BD\u03B5\u03C1\u03B3\u03CC \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF."},cloud_speech:{name:"\u03A4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03BC\u03BF\u03C5 \u03C3\u03B5 \u03C3\u03CD\u03BD\u03B8\u03B5\u03C3\u03B7 \u03BF\u03BC\u03B9\u03BB\u03AF\u03B1\u03C2",help:"\u0388\u03BD\u03B1 \u03BC\u03AE\u03BD\u03C5\u03BC\u03B1 \u03C0\u03BF\u03C5 \u03BB\u03AD\u03C9 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03B5\u03BA\u03C6\u03C9\u03BD\u03B7\u03B8\u03B5\u03AF \u03C3\u03B5 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03C7\u03C9\u03C1\u03AF\u03C2 \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC. \u0397 \u03C3\u03CD\u03BD\u03B8\u03B5\u03C3\u03B7 \u03BF\u03BC\u03B9\u03BB\u03AF\u03B1\u03C2 \u03C4\u03BF\u03C5 Home Assistant \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C5\u03C0\u03B7\u03C1\u03B5\u03C3\u03AF\u03B1 cloud."},cloud_phone:{name:"\u03A4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03BC\u03BF\u03C5 \u03C3\u03B5 \u03C4\u03B7\u03BB\u03AD\u03C6\u03C9\u03BD\u03BF",help:"\u0388\u03BD\u03B1 \u03BC\u03AE\u03BD\u03C5\u03BC\u03B1 \u03C0\u03BF\u03C5 \u03BB\u03AD\u03C9 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03C0\u03AC\u03B5\u03B9 \u03C3\u03C4\u03BF \u03C4\u03B7\u03BB\u03AD\u03C6\u03C9\u03BD\u03BF \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C5 \u03C0\u03BF\u03C5 \u03BB\u03B5\u03AF\u03C0\u03B5\u03B9. \u039F\u03B9 \u03B5\u03B9\u03B4\u03BF\u03C0\u03BF\u03B9\u03AE\u03C3\u03B5\u03B9\u03C2 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03C0\u03B5\u03C1\u03BD\u03BF\u03CD\u03BD \u03B1\u03C0\u03CC \u03C5\u03C0\u03B7\u03C1\u03B5\u03C3\u03AF\u03B1 cloud."},quiet:{name:"\u039F\u03B9 \u03B4\u03B9\u03BA\u03AD\u03C2 \u03BC\u03BF\u03C5 \u03CE\u03C1\u03B5\u03C2 \u03B7\u03C3\u03C5\u03C7\u03AF\u03B1\u03C2",help:"\u03A0\u03C1\u03BF\u03C3\u03C4\u03AF\u03B8\u03B5\u03BD\u03C4\u03B1\u03B9 \u03C3\u03B5 \u03B5\u03BA\u03B5\u03AF\u03BD\u03B5\u03C2 \u03C4\u03BF\u03C5 \u03C3\u03C0\u03B9\u03C4\u03B9\u03BF\u03CD. \u03A4\u03B1 \u03BC\u03B7\u03BD\u03CD\u03BC\u03B1\u03C4\u03B1 \u03C0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03BF\u03C5\u03BD, \u03B5\u03BA\u03C4\u03CC\u03C2 \u03B1\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B5\u03C0\u03B5\u03AF\u03B3\u03BF\u03BD\u03C4\u03B1."}},calls:{title:"\u039A\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C0\u03C1\u03BF\u03C2 \u03B5\u03BC\u03AD\u03BD\u03B1",titleFor:t=>`\u039A\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C0\u03C1\u03BF\u03C2: ${t}`,none:"\u0394\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03B3\u03AF\u03BD\u03B5\u03B9 \u03BA\u03B1\u03BC\u03AF\u03B1 \u03BA\u03BB\u03AE\u03C3\u03B7.",someone:"\u039A\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2",browser:"\u03B1\u03C0\u03CC \u03C0\u03C1\u03CC\u03B3\u03C1\u03B1\u03BC\u03BC\u03B1 \u03C0\u03B5\u03C1\u03B9\u03AE\u03B3\u03B7\u03C3\u03B7\u03C2",droppedIn:"\u0391\u03C0\u03B5\u03C5\u03B8\u03B5\u03AF\u03B1\u03C2 \u03C3\u03CD\u03BD\u03B4\u03B5\u03C3\u03B7",answered:"\u0391\u03C0\u03B1\u03BD\u03C4\u03AE\u03B8\u03B7\u03BA\u03B5",missed:"\u0394\u03B5\u03BD \u03B1\u03C0\u03B1\u03BD\u03C4\u03AE\u03B8\u03B7\u03BA\u03B5",ringing:"\u03A7\u03C4\u03C5\u03C0\u03AC"},wards:{title:"\u039A\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2 \u03C7\u03C9\u03C1\u03AF\u03C2 \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC",help:"\u03A0\u03C1\u03BF\u03C3\u03B8\u03AD\u03C3\u03C4\u03B5 \u03AD\u03BD\u03B1 \u03C0\u03B1\u03B9\u03B4\u03AF \u03AE \u03CC\u03C0\u03BF\u03B9\u03BF\u03BD \u03AC\u03BB\u03BB\u03BF\u03BD \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC. \u0392\u03BB\u03AD\u03C0\u03B5\u03C4\u03B5 \u03C4\u03B9\u03C2 \u03B5\u03C0\u03B9\u03BB\u03BF\u03B3\u03AD\u03C2 \u03C4\u03BF\u03C5, \u03B1\u03BB\u03BB\u03AC \u03BA\u03B1\u03BC\u03AF\u03B1 \u03C3\u03C5\u03B6\u03AE\u03C4\u03B7\u03C3\u03AE \u03C4\u03BF\u03C5.",name:"\u03A4\u03BF \u03CC\u03BD\u03BF\u03BC\u03AC \u03C4\u03BF\u03C5",person:"\u0386\u03C4\u03BF\u03BC\u03BF \u03C3\u03C4\u03BF Home Assistant",nobody:"\u039A\u03B1\u03BD\u03AD\u03BD\u03B1",add:"\u03A0\u03C1\u03BF\u03C3\u03B8\u03AE\u03BA\u03B7"},ignored:{title:"\u03A6\u03C9\u03BD\u03AD\u03C2 \u03C0\u03BF\u03C5 \u03B1\u03B3\u03BD\u03BF\u03BF\u03CD\u03BD\u03C4\u03B1\u03B9",help:"\u0393\u03B9\u03B1 \u03B5\u03C0\u03B9\u03C3\u03BA\u03AD\u03C0\u03C4\u03B7 \u03AE \u03C0\u03B1\u03C1\u03BF\u03C5\u03C3\u03B9\u03B1\u03C3\u03C4\u03AE \u03C0\u03BF\u03C5 \u03C0\u03B5\u03C1\u03BD\u03B9\u03AD\u03C4\u03B1\u03B9 \u03B3\u03B9\u03B1 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03BD \u03B1\u03C0\u03CC \u03B5\u03C3\u03AC\u03C2. \u039F\u03B9 \u03C6\u03C1\u03BF\u03C5\u03C1\u03BF\u03AF \u03B7\u03C7\u03BF\u03CD\u03BD \u03BA\u03B1\u03B9 \u03BC\u03B1\u03B8\u03B1\u03AF\u03BD\u03BF\u03C5\u03BD \u03C4\u03B7\u03BD \u03BA\u03CD\u03C1\u03B9\u03B1 \u03C6\u03C9\u03BD\u03AE \u03B5\u03BD\u03CC\u03C2 \u03B4\u03C9\u03BC\u03B1\u03C4\u03AF\u03BF\u03C5.",name:"\u03A0\u03BF\u03B9\u03BF\u03C5 \u03B7 \u03C6\u03C9\u03BD\u03AE",room:"\u0394\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF",learn:"\u0395\u03BA\u03BC\u03AC\u03B8\u03B7\u03C3\u03B7 \u03C6\u03C9\u03BD\u03AE\u03C2",remove:"\u0391\u03C6\u03B1\u03AF\u03C1\u03B5\u03C3\u03B7",state:{listening:t=>`${t}: \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03B3\u03B9\u03B1 \u03AD\u03C9\u03C2 \u03C0\u03AD\u03BD\u03C4\u03B5 \u03BB\u03B5\u03C0\u03C4\u03AC\u2026`,done:t=>`${t}: \u03B7 \u03C6\u03C9\u03BD\u03AE \u03B1\u03B3\u03BD\u03BF\u03B5\u03AF\u03C4\u03B1\u03B9 \u03C0\u03BB\u03AD\u03BF\u03BD.`,expired:t=>`${t}: \u03B4\u03B5\u03BD \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B1\u03BD \u03B1\u03C1\u03BA\u03B5\u03C4\u03AC.`,refused:t=>`${t}: \u03B7 \u03C6\u03C9\u03BD\u03AE \u03B1\u03BD\u03AE\u03BA\u03B5 \u03C3\u03B5 \u03AD\u03BD\u03BF\u03B9\u03BA\u03BF, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03C6\u03C5\u03BB\u03AC\u03C7\u03B8\u03B7\u03BA\u03B5.`}},forget:{me:"\u039E\u03AD\u03C7\u03B1\u03C3\u03AD \u03BC\u03B5",them:t=>`\u0394\u03B9\u03B1\u03B3\u03C1\u03B1\u03C6\u03AE: ${t}`,warning:t=>`\u03A3\u03B2\u03AE\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03C4\u03BF \u03CC\u03BD\u03BF\u03BC\u03B1 \xAB${t}\xBB, \u03C4\u03BF \u03B1\u03C0\u03BF\u03C4\u03CD\u03C0\u03C9\u03BC\u03B1 \u03C4\u03B7\u03C2 \u03C6\u03C9\u03BD\u03AE\u03C2 \u03BA\u03B1\u03B9 \u03BA\u03AC\u03B8\u03B5 \u03C3\u03C5\u03B6\u03AE\u03C4\u03B7\u03C3\u03B7 \u03BC\u03B5 \u03B1\u03C5\u03C4\u03CC \u03C4\u03BF \u03AC\u03C4\u03BF\u03BC\u03BF, \u03BA\u03B1\u03B9 \u03B3\u03B9\u03B1 \u03C4\u03BF\u03C5\u03C2 \u03AC\u03BB\u03BB\u03BF\u03C5\u03C2. \u0394\u03B5\u03BD \u03B1\u03BD\u03B1\u03B9\u03C1\u03B5\u03AF\u03C4\u03B1\u03B9.`,confirm:"\u039F\u03C1\u03B9\u03C3\u03C4\u03B9\u03BA\u03AE \u03B4\u03B9\u03B1\u03B3\u03C1\u03B1\u03C6\u03AE"},cancel:"\u0386\u03BA\u03C5\u03C1\u03BF",more:"\u03A0\u03B5\u03C1\u03B9\u03C3\u03C3\u03CC\u03C4\u03B5\u03C1\u03B1"}});var ki,_i=u(()=>{"use strict";ki={picker:{name:"HomeSense me",description:"Your consents, your voice, your moments, and all that is held about you."},title:"Me",onlyYou:"Only you see this",whom:"Whose choices",join:{intro:"HomeSense shows your home a weekly mirror of how it talks. It scores nobody.",promises:["Until you agree, none of your words are kept.","A conversation is shown only to those who were in it, and not to the administrator.","You can leave at any time, and take everything with you."],name:"Your name",join:"Join",tablet:"Join only on a login that is yours alone, never on a shared tablet.",known:"Has someone already set you up?",iAm:t=>`I am ${t}`,say:(t,o)=>`Say \u201C${t}, this is my login\u201D near a sentinel before ${o}.`},choices:{title:"What I agree to",titleFor:t=>`What ${t} agrees to`,consent:{reflection:{name:"Reflection",help:"My talk with others who agree is written down, and counts towards the lamps."},share_room:{name:"Sharing my room",help:"The others may ask which room I am in."},intercom:{name:"Intercom",help:"Calls and messages may find me in the house."},care:{name:"Care",help:"HomeSense listens for calls for help, and notes my routine. The carers whom I choose in the Care card see my alerts, trends, profile and the outline of my day."},ambience:{name:"Ambience",help:"Light and sound may be adjusted for me, and what I like is learnt."}},keep:"Keep my words for",keepHelp:"The shortest choice among us counts.",never:"No time at all",shorten:"Words older than that are erased at once, for everyone in those conversations.",erase:"Erase older words",guardian:"You can withdraw a consent at once. Giving one takes their own spoken word.",waiting:(t,o,e)=>`${t} needs to say \u201C${o}, I agree\u201D near a sentinel before ${e}, for:`,enrolFirst:"Their voice must be enrolled first.",ollama:"Language model",ollamaHelp:(t,o)=>`My words may be sent to ${t} at ${o}.`,name:"Name",rename:"Rename",changeName:"Change the name"},voice:{title:"My voice",titleFor:t=>`${t}\u2019s voice`,enrolled:"Enrolled. The voiceprint is numbers, and cannot be played.",not:"Not enrolled yet. It takes a minute of reading aloud.",start:"Enrol voice",again:"Enrol again",read:"Read these lines aloud near a sentinel, in your everyday voice. Moving between rooms helps.",passage:"Lines to read",heard:"Heard",progress:"Speech heard so far",paused:"Listening is paused, so nothing can be heard.",done:"Done. HomeSense knows this voice now.",expired:"Time ran out before enough was heard.",refused:"That voice was not accepted: it seems to be someone else\u2019s.",alike:t=>`It sounds much like ${t}, so the two may be confused.`},rooms:{title:"My rooms",help:"Mark the rooms that are yours. Nobody can raise their mode unless you agree, and the House card leaves them out.",asked:(t,o)=>`Someone asks to raise ${t} to \u201C${o}\u201D.`,agree:"Agree",refuse:"Turn down",agreed:"You agreed. It waits for the others whose room it is."},moments:{title:"My moments",help:"A machine\u2019s guesses from the last 30 days. One counts only as what you and the others in it say that it was.",none:"None was recorded in the last 30 days.",kind:{quarrel:"A quarrel",complaint:"A complaint",worry:"A worry",warm_moment:"A warm moment",rebuff:"A brush-off",reconciliation:"Making up"},with:t=>`with ${t}`,confirm:"That\u2019s right",reject:"It was nothing",relabel:"It was something else",other:"Other\u2026",uncounted:"It counts nowhere."},held:{title:"What is held about me",conversations:"Conversations",withWords:"Still with their words",read:"Read my conversations",unnamed:"Someone",noWords:"The words are no longer kept.",rest:"Count what care and ambience hold",kinds:{alerts:"Alerts",remarks:"Sentences counted as low or worrying",reminders:"Reminders",memories:"Memories",things:"Places of things",stays:"Notes of where I was",sightings:"Camera descriptions",talks:"Talks with the companion",illustrations:"Illustrations",nudges:"Nudges of light and sound"},alsoHeld:"The export also has your profile, your routine and what ambience has learnt.",export:"Export my data"},reach:{title:"Calls and messages",off:"None of this applies until the intercom is agreed to.",choices:"Choose how",waiting:(t,o)=>`${t} has five minutes to say \u201C${o}, I agree\u201D near a sentinel, for:`,roomSensor:"Choose a room sensor",dropIn:"Who may drop in",dropInHelp:"A call that drops in opens after a chime and the caller\u2019s name, with no need to accept it. Anyone else rings.",mayDropIn:t=>`${t} may drop in`,gone:"A login that is no longer listed",nobody:"There is nobody else yet.",safety_rooms:{name:"Calls in safety-only rooms",help:"Calls and messages may find me there too. Never in a room that is off."},cloud_speech:{name:"My words to text-to-speech",help:"A message that I speak may be read out in a room with no sentinel. Home Assistant\u2019s text-to-speech may be a cloud service."},cloud_phone:{name:"My words to a phone",help:"A message that I speak may go to the phone of someone who is away. Notifications may pass through a cloud service."},quiet:{name:"My quiet hours",help:"They add to the household\u2019s. Messages wait, unless they are urgent."}},calls:{title:"Calls to me",titleFor:t=>`Calls to ${t}`,none:"There has been no call.",someone:"Someone",browser:"from a browser",droppedIn:"Dropped in",answered:"Answered",missed:"Not answered",ringing:"Ringing"},wards:{title:"Someone with no login",help:"Set up a child, or anyone else who has no login. You see their choices, and none of their conversations.",name:"Their name",person:"Person in Home Assistant",nobody:"None",add:"Add"},ignored:{title:"Voices to ignore",help:"For a guest or presenter who is mistaken for one of you. The sentinels chime, and learn the main voice in a room.",name:"Whose voice",room:"Room",learn:"Learn this voice",remove:"Remove",state:{listening:t=>`Listening for ${t}, for up to five minutes\u2026`,done:t=>`${t} is ignored now.`,expired:t=>`Too little of ${t} was heard.`,refused:t=>`The voice for ${t} was a resident\u2019s, so it was not kept.`}},forget:{me:"Forget me",them:t=>`Forget ${t}`,warning:t=>`This erases the name ${t}, the voiceprint, and every conversation with ${t} in it, for the others too. It cannot be undone.`,confirm:"Erase for good"},cancel:"Cancel",more:"Show more"}});var st,go=u(()=>{"use strict";V();xi();_i();st=E(ki,{el:$i})});var ye,wn=u(()=>{"use strict";V();ye=E({picker:{name:"HomeSense ask",description:"Ask about your home\u2019s record, and see what each answer rests on."},title:"Ask the house",level:{resident:"Answered for you alone",household:"What the whole household may know"},question:"Your question",next:"Follow up, or ask something new",ask:"Ask",suggested:"Suggested questions",looking:"Looking\u2026",verdict:{yes:"Yes",no:"Nothing recorded",answered:"From the record",unknown:"Not known",refused:"Not answered"},before:{day:"And the day before?",week:"And the week before?",month:"And the month before?"},evidence:"Evidence",heard:{whole:"Heard for all or nearly all of the time",partly:t=>`Only about ${t} was heard. The rest is not known.`,none:"Little or none of it was heard."},kind:{conversation:"A conversation",week:"The week\u2019s lamps",before:"Before the change",after:"After the change",other:"Something recorded"},more:t=>`Show ${t} more`,clears:"Nothing is kept in this browser. Left alone, the answer goes after three minutes.",clear:"Clear"},{el:{picker:{name:"\u0395\u03C1\u03C9\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C3\u03C4\u03BF HomeSense",description:"\u03A1\u03C9\u03C4\u03AE\u03C3\u03C4\u03B5 \u03B3\u03B9\u03B1 \u03C4\u03BF \u03B1\u03C1\u03C7\u03B5\u03AF\u03BF \u03C4\u03BF\u03C5 \u03C3\u03C0\u03B9\u03C4\u03B9\u03BF\u03CD \u03C3\u03B1\u03C2 \u03BA\u03B1\u03B9 \u03B4\u03B5\u03AF\u03C4\u03B5 \u03C0\u03BF\u03CD \u03C3\u03C4\u03B7\u03C1\u03AF\u03B6\u03B5\u03C4\u03B1\u03B9 \u03BA\u03AC\u03B8\u03B5 \u03B1\u03C0\u03AC\u03BD\u03C4\u03B7\u03C3\u03B7."},title:"\u03A1\u03C9\u03C4\u03AE\u03C3\u03C4\u03B5 \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9",level:{resident:"\u0391\u03C0\u03B1\u03BD\u03C4\u03AC \u03BC\u03CC\u03BD\u03BF \u03C3\u03B5 \u03B5\u03C3\u03AC\u03C2",household:"\u038C\u03C3\u03B1 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03BE\u03AD\u03C1\u03B5\u03B9 \u03CC\u03BB\u03BF \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9"},question:"\u0397 \u03B5\u03C1\u03CE\u03C4\u03B7\u03C3\u03AE \u03C3\u03B1\u03C2",next:"\u03A3\u03C5\u03BD\u03B5\u03C7\u03AF\u03C3\u03C4\u03B5 \u03AE \u03C1\u03C9\u03C4\u03AE\u03C3\u03C4\u03B5 \u03BA\u03AC\u03C4\u03B9 \u03BD\u03AD\u03BF",ask:"\u03A1\u03C9\u03C4\u03AE\u03C3\u03C4\u03B5",suggested:"\u03A0\u03C1\u03BF\u03C4\u03B5\u03B9\u03BD\u03CC\u03BC\u03B5\u03BD\u03B5\u03C2 \u03B5\u03C1\u03C9\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2",looking:"\u0391\u03BD\u03B1\u03B6\u03AE\u03C4\u03B7\u03C3\u03B7\u2026",verdict:{yes:"\u039D\u03B1\u03B9",no:"\u039A\u03B1\u03BC\u03AF\u03B1 \u03BA\u03B1\u03C4\u03B1\u03B3\u03C1\u03B1\u03C6\u03AE",answered:"\u0391\u03C0\u03CC \u03C4\u03BF \u03B1\u03C1\u03C7\u03B5\u03AF\u03BF",unknown:"\u0386\u03B3\u03BD\u03C9\u03C3\u03C4\u03BF",refused:"\u03A7\u03C9\u03C1\u03AF\u03C2 \u03B1\u03C0\u03AC\u03BD\u03C4\u03B7\u03C3\u03B7"},before:{day:"\u039A\u03B1\u03B9 \u03C4\u03B7\u03BD \u03C0\u03C1\u03BF\u03B7\u03B3\u03BF\u03CD\u03BC\u03B5\u03BD\u03B7 \u03BC\u03AD\u03C1\u03B1;",week:"\u039A\u03B1\u03B9 \u03C4\u03B7\u03BD \u03C0\u03C1\u03BF\u03B7\u03B3\u03BF\u03CD\u03BC\u03B5\u03BD\u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1;",month:"\u039A\u03B1\u03B9 \u03C4\u03BF\u03BD \u03C0\u03C1\u03BF\u03B7\u03B3\u03BF\u03CD\u03BC\u03B5\u03BD\u03BF \u03BC\u03AE\u03BD\u03B1;"},evidence:"\u03A4\u03B5\u03BA\u03BC\u03AE\u03C1\u03B9\u03B1",heard:{whole:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03CC\u03BB\u03BF \u03AE \u03C3\u03C7\u03B5\u03B4\u03CC\u03BD \u03CC\u03BB\u03BF \u03C4\u03BF \u03B4\u03B9\u03AC\u03C3\u03C4\u03B7\u03BC\u03B1",partly:t=>`\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03BC\u03CC\u03BD\u03BF \u03C0\u03B5\u03C1\u03AF\u03C0\u03BF\u03C5 \u03C4\u03BF ${t}. \u03A4\u03BF \u03C5\u03C0\u03CC\u03BB\u03BF\u03B9\u03C0\u03BF \u03B5\u03AF\u03BD\u03B1\u03B9 \u03AC\u03B3\u03BD\u03C9\u03C3\u03C4\u03BF.`,none:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03B5\u03BB\u03AC\u03C7\u03B9\u03C3\u03C4\u03B1 \u03AE \u03BA\u03B1\u03B8\u03CC\u03BB\u03BF\u03C5."},kind:{conversation:"\u03A3\u03C5\u03B6\u03AE\u03C4\u03B7\u03C3\u03B7",week:"\u039F\u03B9 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2 \u03C4\u03B7\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1\u03C2",before:"\u03A0\u03C1\u03B9\u03BD \u03B1\u03C0\u03CC \u03C4\u03B7\u03BD \u03B1\u03BB\u03BB\u03B1\u03B3\u03AE",after:"\u039C\u03B5\u03C4\u03AC \u03C4\u03B7\u03BD \u03B1\u03BB\u03BB\u03B1\u03B3\u03AE",other:"\u039A\u03B1\u03C4\u03B1\u03B3\u03C1\u03B1\u03C6\u03AE"},more:t=>`\u0395\u03BC\u03C6\u03AC\u03BD\u03B9\u03C3\u03B7 ${t} \u03B1\u03BA\u03CC\u03BC\u03B7`,clears:"\u03A4\u03AF\u03C0\u03BF\u03C4\u03B1 \u03B4\u03B5\u03BD \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03B5\u03C4\u03B1\u03B9 \u03C3\u03B5 \u03B1\u03C5\u03C4\u03CC \u03C4\u03BF \u03C0\u03C1\u03CC\u03B3\u03C1\u03B1\u03BC\u03BC\u03B1. \u0391\u03BD \u03C4\u03B7\u03BD \u03B1\u03C6\u03AE\u03C3\u03B5\u03C4\u03B5, \u03B7 \u03B1\u03C0\u03AC\u03BD\u03C4\u03B7\u03C3\u03B7 \u03C3\u03B2\u03AE\u03BD\u03B5\u03B9 \u03C3\u03B5 \u03C4\u03C1\u03AF\u03B1 \u03BB\u03B5\u03C0\u03C4\u03AC.",clear:"\u039A\u03B1\u03B8\u03B1\u03C1\u03B9\u03C3\u03BC\u03CC\u03C2"}})});function Dd({kind:t},o){let e=ye(o).kind;return{...A(o).dimension,...st(o).moments.kind,...tt(o).sound,...e}[t]??e.other}function Nd({kind:t,start:o,end:e},s){let n=o.slice(0,10);if(Ai.includes(t))return Ze({first_day:n,last_day:new Date(mt(e)-1).toISOString()},s,"numeric");let r=[...new Set([ce(o,s),ce(e,s)])].join("\u2013");return`${z(n,s,{weekday:"short",day:"numeric",month:"short",year:"numeric"})}, ${r}`}function Id({heard:t},o){if(t===null)return h;let e=ye(o).heard;return t>=Rd?l`<small>${e.whole}</small>`:l`<small class="partly">
    <i class="gap" style=${F({"--share":`${100*t}%`})}></i>
    ${t?e.partly(Rt(Si*Math.max(1,Math.round(t/Si)),o)):e.none}
  </small>`}function Pd(t,o,e){let[s,n]=gn(t),r=c=>100*Math.min(1,Math.max(0,(mt(c)-s)/(n-s))),i=c=>l`<i
      class=${Ai.includes(c.kind)?`stretch ${c.kind}`:""}
      style=${F({left:`${r(c.start)}%`,width:`${r(c.end)-r(c.start)}%`})}
    ></i>`,a=o.filter(c=>mt(c.end)>s&&mt(c.start)<n),d=t.first_day===t.last_day?["00:00","12:00","24:00"]:[t.first_day,t.last_day].map(c=>z(c,e,{day:"numeric",month:"short"}));return l`<figure>
    <figcaption class="header"><b>${Ze(t,e,"numeric")}</b>${Id(t,e)}</figcaption>
    ${a.length?l`<div aria-hidden="true">
            <div class="line">${a.map(i)}</div>
            <small class="ends">${d.map(c=>l`<span>${c}</span>`)}</small>
          </div>`:h}
  </figure>`}function Ld(t,o){let e=({speaker:n,text:r})=>l`<blockquote><span class="soft">${n??st(o).held.unnamed}</span> <q>${r}</q></blockquote>`,s=[Nd(t,o),t.people.join(", "),t.rooms.join(", ")].filter(Boolean).join(" \xB7 ");return l`<li><b>${Dd(t,o)}</b><small>${s}</small>${t.quotes.map(e)}</li>`}function Ti({span:t,versus:o,evidence:e},s,n){return l`${[t,o?.span].map(r=>r&&Pd(r,e,n))}
  ${e.length?l`<ol class="rows" role="list" tabindex="-1" aria-label=${ye(n).evidence}>
          ${e.slice(0,s).map(r=>Ld(r,n))}
        </ol>`:h}`}var Rd,Si,Ai,Ei=u(()=>{"use strict";y();Ue();uo();go();R();We();K();fn();wn();Rd=.95,Si=.05,Ai=["week","before","after"]});var Oi,Hi=u(()=>{"use strict";y();Oi=$`
  .level {
    gap: 6px;
  }
  /* It stays on the page while empty, or screen readers would miss the first answer. */
  .reply:not(:has(*)) {
    margin-top: -16px;
  }
  .reply .header:first-child,
  figure .header:first-child {
    margin: 0;
  }
  .reply p {
    max-width: 75ch;
    font-size: 1.05rem;
    line-height: 1.5;
  }
  .verdict {
    display: flex;
    align-items: center;
    gap: 4px;
    padding: 3px 12px 3px 8px;
    border: 1px solid var(--soft);
    border-radius: 14px;
  }
  /* Never a lamp's colour: "yes" is as often about a quarrel as about a laugh. */
  [data-verdict="yes"],
  [data-verdict="answered"] {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
  }
  [data-verdict="unknown"] {
    border-style: dashed;
  }
  .offers .chip {
    padding-block: 6px;
    font-weight: 400;
    text-align: start;
  }
  .partly {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .partly i {
    flex: none;
    width: 22px;
    height: 22px;
    border: 1px solid var(--soft);
    border-radius: 50%;
    background: conic-gradient(var(--soft) var(--share), transparent 0), var(--hatch);
  }
  .line {
    position: relative;
    height: 24px;
    margin: 8px 2px 2px;
    border-radius: 4px;
    background: var(--wash);
  }
  .line i {
    position: absolute;
    inset-block: 3px;
    min-width: 4px;
    margin-left: -2px;
    border-radius: 2px;
    background: var(--accent);
  }
  .line .stretch {
    margin: 0;
    border-inline: 1px solid var(--paper);
  }
  .line .before {
    opacity: 0.4;
  }
  .ends {
    display: flex;
    justify-content: space-between;
  }
  .rows li {
    position: relative;
    margin-left: 5px;
    padding: 0 0 14px 18px;
    border-left: 2px solid var(--rule);
  }
  .rows li:last-child {
    padding-bottom: 0;
  }
  .rows li::before {
    content: "";
    position: absolute;
    top: 4px;
    left: -7px;
    width: 12px;
    height: 12px;
    border-radius: 50%;
    background: var(--accent);
  }
  blockquote {
    margin: 6px 0 0;
  }
  q {
    white-space: pre-wrap;
  }
`});var Wd,Ci,jd,Ud,qd,qe,yn=u(()=>{"use strict";y();T();me();C();D();I();Y();fn();Ei();Hi();wn();Wd=400,Ci=5,jd=3*6e4,Ud=1e3,qd={yes:"tick",answered:"tick",no:"dash",unknown:"question",refused:"shield"},qe=class extends P{constructor(){super();this.shown=Ci;this.touched=0;this.suggested=new b(this,()=>({type:"homesense/ask/suggestions",language:this.hass.locale.language}));this.touch=()=>{this.touched=Date.now(),this.watch??(this.watch=window.setInterval(()=>{Date.now()-this.touched>=jd&&this.clear()},Ud))};this.clear=()=>{window.clearInterval(this.watch),this.turn=this.context=this.failure=this.watch=void 0,this.box?.form?.reset()};for(let e of["pointerdown","keydown","input","wheel"])this.addEventListener(e,this.touch,{passive:!0})}connectedCallback(){super.connectedCallback(),window.addEventListener("pagehide",this.clear)}disconnectedCallback(){super.disconnectedCallback(),window.removeEventListener("pagehide",this.clear),this.clear()}willUpdate(e){super.willUpdate(e),this.household||this.clear()}get box(){return this.hasUpdated?this.renderRoot.querySelector("input"):null}ask(e){if(!e)return;let[s,{language:n},{country:r}]=[{question:e},this.hass.locale,this.hass.config],i=r&&!n.includes("-")?`${n}-${r}`:n;[this.turn,this.shown,this.failure]=[s,Ci,void 0],this.touch();let a={type:"homesense/ask",question:e,language:n,locale:i,context:this.context};this.hass.connection.sendMessagePromise(a).then(d=>{this.turn===s&&([this.turn,this.context]=[{question:e,answer:d},d.context??void 0],d.verdict!=="refused"&&this.box?.value.trim()===e&&this.box.form?.reset(),this.touch())},d=>{this.turn===s&&([this.turn,this.context,this.failure]=[void 0,void 0,d])})}corner(){let[e,s]=[ye(this.hass).level,this.suggested.answer?.level];return s&&l`<small class="level row">${s==="resident"?v("lock"):h}${e[s]}</small>`}body(){let[e,s]=[ye(this.hass),this.turn?.answer],n=L(r=>{this.ask(r("question"))});return l`<form class="wrap" autocomplete="off" @submit=${n}>
        <label class="field">
          ${this.context?e.next:e.question}
          <input
            name="question"
            required
            maxlength=${Wd}
            autocomplete="off"
            spellcheck="false"
            enterkeyhint="go"
          />
        </label>
        <button class="primary">${e.ask}</button>
      </form>
      ${this.trouble()}
      <div class="reply" tabindex="-1" aria-live="polite" aria-atomic="true">${this.reply()}</div>
      ${s&&this.grounds(s)} ${this.offers(s)} ${s&&this.footer()}`}reply(){if(!this.turn)return h;let[e,{question:s,answer:n}]=[ye(this.hass),this.turn],r=n&&l`<b class="verdict" data-verdict=${n.verdict}
        >${v(qd[n.verdict])}${e.verdict[n.verdict]}</b
      >`;return l`<div class="panel stack">
      <div class="header">
        <h3>${s}</h3>
        ${r}
      </div>
      ${n?l`<p lang=${n.language}>${n.answer}</p>`:l`<small>${e.looking}</small>`}
    </div>`}grounds(e){let s=e.evidence.length-this.shown,n=()=>{this.shown=1/0,this.focusOn(".rows")};return l`${Ti(e,this.shown,this.hass)}
    ${s>0?l`<div><button @click=${n}>${ye(this.hass).more(s)}</button></div>`:h}`}offers(e){if(this.turn&&!e)return h;let[s,n]=[ye(this.hass),e&&yi(e)],r=e?[...n?[s.before[n]]:[],...e.suggestions]:this.suggested.answer?.questions,i=a=>l`<button class="chip" @click=${()=>{this.ask(a),this.focusOn(".reply")}}>${a}</button>`;return r?.length?l`<div class="offers wrap" role="group" aria-label=${s.suggested}>${r.map(i)}</div>`:h}footer(){let e=ye(this.hass),s=()=>{this.clear(),this.focusOn("form button")};return l`<div class="row ruled">
      <small class="grow">${e.clears}</small><button @click=${s}>${e.clear}</button>
    </div>`}};qe.kind={tag:"homesense-ask-card",words:ye,size:7,minColumns:9},qe.styles=[O,j,Oi],g([w()],qe.prototype,"turn",2),g([w()],qe.prototype,"shown",2)});var vn,Fd,Ri,te,Mi,bn,fo,_f,Sf,Di=u(()=>{Re();vn=Symbol.for(""),Fd=t=>{if(t?.r===vn)return t?._$litStatic$},Ri=t=>({_$litStatic$:t,r:vn}),te=(t,...o)=>({_$litStatic$:o.reduce((e,s,n)=>e+(r=>{if(r._$litStatic$!==void 0)return r._$litStatic$;throw Error(`Value passed to 'literal' function must be a 'literal' result: ${r}. Use 'unsafeStatic' to pass non-literal values, but
            take care to ensure page security.`)})(s)+t[n+1],t[0]),r:vn}),Mi=new Map,bn=t=>(o,...e)=>{let s=e.length,n,r,i=[],a=[],d,c=0,p=!1;for(;c<s;){for(d=o[c];c<s&&(r=e[c],(n=Fd(r))!==void 0);)d+=n+o[++c],p=!0;c!==s&&a.push(r),i.push(d),c++}if(c===s&&i.push(o[s]),p){let m=i.join("$$lit$$");(o=Mi.get(m))===void 0&&(i.raw=i,Mi.set(m,o=i)),e=a}return t(o,...e)},fo=bn(l),_f=bn(ee),Sf=bn(wr)});var wo=u(()=>{Di()});function $n(t,o){let[e,s]=[0,0];return n=>{let r=[];for(let i of n){for(;s<o;s+=t)r.push(e+(i-e)*s/o);[e,s]=[i,s-o]}return r}}function Ni(t){let o=new DataView(new ArrayBuffer(2*t.length));return t.forEach((e,s)=>{o.setInt16(2*s,Math.max(-32768,Math.min(32767,Math.round(e*32768))),!0)}),new Uint8Array(o.buffer)}function Ii(t){let o=new DataView(Uint8Array.from(atob(t),e=>e.charCodeAt(0)).buffer);return Float32Array.from({length:o.byteLength>>1},(e,s)=>o.getInt16(2*s,!0)/32768)}var Pi=u(()=>{"use strict"});function Qt(){return window.isSecureContext?"mediaDevices"in navigator&&"AudioContext"in window?void 0:"unsupported":"insecure"}var Wi,zd,Bd,Vd,Gd,xn,Yd,yo,vo=u(()=>{"use strict";Pi();Wi=480,zd=7e3,Bd=[-5.72,-3.01,5.72],Vd=.1,Gd=.7,xn=1024,Yd=`registerProcessor("tap", class extends AudioWorkletProcessor {
  block = new Float32Array(${xn});
  filled = 0;
  process([[input = new Float32Array(128)]]) {
    for (const sample of input) {
      this.block[this.filled++] = sample;
      if (this.filled < ${xn}) continue;
      this.port.postMessage(this.block);
      this.filled = 0;
    }
    return true;
  }
});`;yo=class{constructor(){this.context=new AudioContext;this.speaker=this.lowPass(this.context.destination);this.widen=$n(16e3,this.context.sampleRate);this.nodes=[];this.closed=!1;this.due=0}async open(o,e){this.resume();let s={echoCancellation:!0,noiseSuppression:!0,autoGainControl:!0,channelCount:1},n=this.stream=await navigator.mediaDevices.getUserMedia({audio:s});if(this.closed){this.close();return}for(let c of n.getTracks())c.addEventListener("ended",e);let[r,i]=[$n(this.context.sampleRate,16e3),[]],a=await this.tap(c=>{for(i.push(...r(c));i.length>=Wi;)o(Ni(i.splice(0,Wi)))}),d=this.context.createMediaStreamSource(n);d.connect(this.lowPass(a)),a.connect(this.context.destination),this.nodes=[d,a],this.resume(),this.keepAwake()}play(o){let{currentTime:e,sampleRate:s}=this.context,n=this.widen(Ii(o));if(!n.length||this.due>(e+Gd)*s)return;this.due<=e*s&&(this.due=Math.round((e+Vd)*s));let[r,i]=[this.context.createBufferSource(),this.context.createBuffer(1,n.length,s)];i.getChannelData(0).set(n),r.buffer=i,r.connect(this.speaker),r.start(this.due/s),this.due+=n.length}close(){this.closed=!0;for(let o of this.stream?.getTracks()??[])o.stop();for(let o of this.nodes.splice(0))o.disconnect();this.awake?.release().catch(()=>{}),this.context.close().catch(()=>{})}resume(){this.context.resume().catch(()=>{})}async keepAwake(){"wakeLock"in navigator&&(this.awake=await navigator.wakeLock.request("screen").catch(()=>{})),this.closed&&this.close()}lowPass(o){return Bd.reduce((e,s)=>{let n=new BiquadFilterNode(this.context,{frequency:Math.min(zd,.45*this.context.sampleRate),Q:s});return n.connect(e),n},o)}async tap(o){let e=URL.createObjectURL(new Blob([Yd],{type:"text/javascript"}));try{await this.context.audioWorklet.addModule(e);let s=new AudioWorkletNode(this.context,"tap",{channelCount:1,channelCountMode:"explicit"});return s.port.onmessage=n=>{o(n.data)},s}catch{let s=this.context.createScriptProcessor(2*xn,1,1);return s.onaudioprocess=n=>{o(n.inputBuffer.getChannelData(0))},s}finally{URL.revokeObjectURL(e)}}}});var Kd,Qd,Jt,kn=u(()=>{"use strict";vo();Kd=32e3,Qd={NotAllowedError:"microphone_denied",SecurityError:"microphone_denied",NotFoundError:"microphone_missing"},Jt=class{constructor(o,e,s,n={type:"homesense/call",resident_id:o.id}){this.person=o;this.connection=e;this.changed=s;this.message=n;this.stage="microphone";this.reason="";this.connected=!0;this.hangUp=()=>{this.end("you")};this.take=o=>{if(!this.over)switch(o.type){case"ready":this.handler=o.handler_id;break;case"audio":this.stage==="open"&&this.handset?.play(o.pcm);break;case"ringing":case"open":this.stage=o.type,o.type==="open"&&(this.opened=Date.now()),this.tick();break;case"refused":case"ended":this.end(o.reason,o.type)}};this.tick=()=>{this.changed(),this.stage==="open"&&window.setTimeout(this.tick,1e3-(Date.now()-(this.opened??0))%1e3)};this.send=o=>{let{socket:e}=this.connection;this.stage!=="open"||this.handler===void 0||e?.readyState!==WebSocket.OPEN||e.bufferedAmount<=Kd&&e.send(Uint8Array.of(this.handler,...o))};this.drop=()=>{this.connected=!1,this.end("disconnected")};e.addEventListener("disconnected",this.drop),window.addEventListener("pagehide",this.hangUp),this.dial()}get over(){return this.stage==="refused"||this.stage==="ended"}end(o,e="ended"){this.over||([this.stage,this.reason]=[e,o],this.handset?.close(),window.removeEventListener("pagehide",this.hangUp),this.connection.removeEventListener("disconnected",this.drop),this.leave(),this.changed())}async dial(){try{this.handset=new yo,await this.handset.open(this.send,()=>{this.end("microphone_lost")})}catch(o){this.end(Qd[o.name]??"microphone_failed","refused")}this.over||(this.stage="dialling",this.changed(),this.connection.subscribeMessage(this.take,this.message,{resubscribe:!1}).then(o=>{this.unsubscribe=o,this.over&&this.leave()},o=>{this.end(o.code??"other","refused")}))}leave(){this.connected&&this.unsubscribe?.().catch(()=>{}),this.unsubscribe=void 0}}});function Sn({stage:t,reason:o},e){let s=e[t==="refused"?t:"ended"];return s[o]??s.other}function bo(t,o,e){let{person:s,stage:n,opened:r,over:i}=t,a=n==="open"&&r?(Date.now()-r)/1e3:void 0;return l`<div class="call panel" data-stage=${n}>
    ${_n(s.name)}<b>${s.name}</b>
    <p id="stage" role="status">
      ${n==="refused"||n==="ended"?Sn(t,o):o.stage[n]}
    </p>
    ${a===void 0?h:l`<p role="timer">${Bt(a)}</p>
            <small>${o.takeTurns}</small>`}
    <button class=${i?"":"danger"} aria-describedby="stage" @click=${i?e:t.hangUp}>
      ${i?o.close:o.hangUp}
    </button>
  </div>`}var _n,An=u(()=>{"use strict";y();R();_n=t=>l`<span class="initial" aria-hidden="true">${Array.from(t)[0]}</span>`});var $o,Tn=u(()=>{"use strict";y();$o=$`
  .initial {
    display: grid;
    flex: none;
    place-items: center;
    width: 40px;
    height: 40px;
    border-radius: 50%;
    background: var(--tint);
    color: var(--accent);
    font-size: 1.15rem;
    font-weight: 500;
  }
  .call {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 10px;
    padding: 24px 16px;
    text-align: center;
  }
  .call .initial {
    width: 72px;
    height: 72px;
    margin-bottom: 4px;
    font-size: 2rem;
  }
  .call[data-stage="open"] .initial {
    background: var(--green);
    color: var(--on-green);
  }
  .call b {
    font-size: 1.2rem;
  }
  .call button {
    min-width: 160px;
    min-height: 48px;
    margin-top: 6px;
    border-radius: 24px;
  }
  [role="timer"] {
    font-size: 1.2rem;
    font-variant-numeric: tabular-nums;
  }
  @media (prefers-reduced-motion: no-preference) {
    .call[data-stage="ringing"] .initial {
      animation: ring 1.6s ease-out infinite;
    }
  }
  @keyframes ring {
    from {
      box-shadow: 0 0 0 0 var(--accent);
    }
    to {
      box-shadow: 0 0 0 16px transparent;
    }
  }
  [aria-expanded="true"] {
    background-color: var(--tint);
  }
  .person button {
    flex: none;
  }
  .person .primary[aria-disabled="true"] {
    border-color: var(--rule);
    color: inherit;
  }
  details.ruled {
    margin-bottom: -8px;
    padding-top: 7px;
  }
  details .stack {
    padding: 4px 0 8px;
  }
  @container (max-width: 440px) {
    .person button {
      width: 44px;
      height: 44px;
      padding: 0;
      border-radius: 50%;
    }
    .person button span {
      display: none;
    }
  }
`});var ji,Ui=u(()=>{"use strict";ji={picker:{name:"\u0395\u03BD\u03B4\u03BF\u03B5\u03C0\u03B9\u03BA\u03BF\u03B9\u03BD\u03C9\u03BD\u03AF\u03B1 HomeSense",description:"\u039A\u03B1\u03BB\u03AD\u03C3\u03C4\u03B5 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03BD \u03AE \u03C3\u03C4\u03B5\u03AF\u03BB\u03C4\u03B5 \u03BC\u03AE\u03BD\u03C5\u03BC\u03B1, \u03CC\u03C0\u03BF\u03C5 \u03BA\u03B9 \u03B1\u03BD \u03B2\u03C1\u03AF\u03C3\u03BA\u03B5\u03C4\u03B1\u03B9 \u03C3\u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9."},title:"\u0395\u03BD\u03B4\u03BF\u03B5\u03C0\u03B9\u03BA\u03BF\u03B9\u03BD\u03C9\u03BD\u03AF\u03B1",nobody:"\u0394\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03B3\u03AF\u03BD\u03B5\u03B9 \u03B1\u03BA\u03CC\u03BC\u03B7 \u03BC\u03AD\u03BB\u03BF\u03C2 \u03BA\u03B1\u03BD\u03B5\u03AF\u03C2 \u03AC\u03BB\u03BB\u03BF\u03C2. \u039F \u03BA\u03B1\u03B8\u03AD\u03BD\u03B1\u03C2 \u03B3\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03BC\u03AD\u03BB\u03BF\u03C2 \u03B1\u03C0\u03CC \u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \xAB\u0395\u03B3\u03CE\xBB.",tooOld:"\u0397 \u03B5\u03BD\u03B4\u03BF\u03B5\u03C0\u03B9\u03BA\u03BF\u03B9\u03BD\u03C9\u03BD\u03AF\u03B1 \u03C7\u03C1\u03B5\u03B9\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 \u03BD\u03B5\u03CC\u03C4\u03B5\u03C1\u03BF \u03C0\u03C1\u03CC\u03C3\u03B8\u03B5\u03C4\u03BF HomeSense.",call:"\u039A\u03BB\u03AE\u03C3\u03B7",callName:t=>`\u039A\u03BB\u03AE\u03C3\u03B7: ${t}`,hangUp:"\u03A4\u03B5\u03C1\u03BC\u03B1\u03C4\u03B9\u03C3\u03BC\u03CC\u03C2",close:"\u039A\u03BB\u03B5\u03AF\u03C3\u03B9\u03BC\u03BF",takeTurns:"\u0391\u03BA\u03BF\u03CD\u03B3\u03B5\u03C4\u03B1\u03B9 \u03BC\u03AF\u03B1 \u03C0\u03BB\u03B5\u03C5\u03C1\u03AC \u03BA\u03AC\u03B8\u03B5 \u03C6\u03BF\u03C1\u03AC. \u039F\u03B9 \u03BA\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03B4\u03B5\u03BD \u03B7\u03C7\u03BF\u03B3\u03C1\u03B1\u03C6\u03BF\u03CD\u03BD\u03C4\u03B1\u03B9 \u03C0\u03BF\u03C4\u03AD.",place:{unknown:"\u0386\u03B3\u03BD\u03C9\u03C3\u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF",probably:t=>`\u039C\u03AC\u03BB\u03BB\u03BF\u03BD: ${t}`,now:"\u03BC\u03CC\u03BB\u03B9\u03C2 \u03C4\u03CE\u03C1\u03B1",ago:t=>`\u03C0\u03C1\u03B9\u03BD \u03B1\u03C0\u03CC ${t}`},hindrance:{insecure:"\u039F\u03B9 \u03BA\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C7\u03C1\u03B5\u03B9\u03AC\u03B6\u03BF\u03BD\u03C4\u03B1\u03B9 \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03BF, \u03BA\u03B1\u03B9 \u03C4\u03B1 \u03C0\u03C1\u03BF\u03B3\u03C1\u03AC\u03BC\u03BC\u03B1\u03C4\u03B1 \u03C0\u03B5\u03C1\u03B9\u03AE\u03B3\u03B7\u03C3\u03B7\u03C2 \u03B4\u03B5\u03BD \u03C4\u03BF \u03B4\u03AF\u03BD\u03BF\u03C5\u03BD \u03C3\u03B5 \u03C3\u03B5\u03BB\u03AF\u03B4\u03B1 \u03BC\u03B5 \u03B1\u03C0\u03BB\u03CC HTTP. \u0393\u03B9\u03B1 \u03BD\u03B1 \u03BA\u03B1\u03BB\u03AD\u03C3\u03B5\u03C4\u03B5, \u03B1\u03BD\u03BF\u03AF\u03BE\u03C4\u03B5 \u03C4\u03BF Home Assistant \u03C3\u03B5 \u03B4\u03B9\u03B5\u03CD\u03B8\u03C5\u03BD\u03C3\u03B7 https://. \u03A4\u03B1 \u03BC\u03B7\u03BD\u03CD\u03BC\u03B1\u03C4\u03B1 \u03BB\u03B5\u03B9\u03C4\u03BF\u03C5\u03C1\u03B3\u03BF\u03CD\u03BD \u03BA\u03B1\u03B9 \u03B5\u03B4\u03CE.",unsupported:"\u0391\u03C5\u03C4\u03CC \u03C4\u03BF \u03C0\u03C1\u03CC\u03B3\u03C1\u03B1\u03BC\u03BC\u03B1 \u03B4\u03B5\u03BD \u03B4\u03AF\u03BD\u03B5\u03B9 \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03BF \u03C3\u03C4\u03B9\u03C2 \u03C3\u03B5\u03BB\u03AF\u03B4\u03B5\u03C2, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03BA\u03B1\u03BB\u03B5\u03AF. \u03A4\u03B1 \u03BC\u03B7\u03BD\u03CD\u03BC\u03B1\u03C4\u03B1 \u03BB\u03B5\u03B9\u03C4\u03BF\u03C5\u03C1\u03B3\u03BF\u03CD\u03BD \u03BA\u03B1\u03B9 \u03B5\u03B4\u03CE."},stage:{microphone:"\u0391\u03BD\u03B1\u03BC\u03BF\u03BD\u03AE \u03B3\u03B9\u03B1 \u03C4\u03BF \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03CC \u03C3\u03B1\u03C2\u2026",dialling:"\u0393\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03BA\u03BB\u03AE\u03C3\u03B7\u2026",ringing:"\u03A7\u03C4\u03C5\u03C0\u03AC\u2026",open:"\u0397 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03AC\u03BD\u03BF\u03B9\u03BE\u03B5. \u03A3\u03B1\u03C2 \u03B1\u03BA\u03BF\u03CD\u03BD."},refused:{no_consent:"\u0394\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B5\u03B9 \u03C3\u03C4\u03B7\u03BD \u03B5\u03BD\u03B4\u03BF\u03B5\u03C0\u03B9\u03BA\u03BF\u03B9\u03BD\u03C9\u03BD\u03AF\u03B1. \u039C\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03C4\u03BF \u03BA\u03AC\u03BD\u03B5\u03B9 \u03C3\u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \xAB\u0395\u03B3\u03CE\xBB.",paused:"\u0397 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03B3\u03AF\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03BA\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2.",no_speaker:"\u039A\u03B1\u03BD\u03AD\u03BD\u03B1 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03CC\u03C0\u03BF\u03C5 \u03B4\u03AD\u03C7\u03B5\u03C4\u03B1\u03B9 \u03BA\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC \u03BC\u03B5 \u03B7\u03C7\u03B5\u03AF\u03BF.",busy:"\u0393\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03AE\u03B4\u03B7 \u03AC\u03BB\u03BB\u03B7 \u03BA\u03BB\u03AE\u03C3\u03B7. \u03A4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9 \u03B4\u03AD\u03C7\u03B5\u03C4\u03B1\u03B9 \u03BC\u03AF\u03B1 \u03BA\u03AC\u03B8\u03B5 \u03C6\u03BF\u03C1\u03AC.",not_found:"\u0394\u03B5\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C0\u03B9\u03B1 \u03BC\u03AD\u03BB\u03BF\u03C2 \u03C4\u03BF\u03C5 \u03C3\u03C0\u03B9\u03C4\u03B9\u03BF\u03CD.",not_allowed:"\u0391\u03C5\u03C4\u03CC\u03C2 \u03BF \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC\u03C2 \u03B4\u03B5\u03BD \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03BA\u03B1\u03BB\u03B5\u03AF.",microphone_denied:"\u03A4\u03BF \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03BF \u03B4\u03B5\u03BD \u03B5\u03C0\u03B9\u03C4\u03C1\u03AC\u03C0\u03B7\u03BA\u03B5. \u0395\u03C0\u03B9\u03C4\u03C1\u03AD\u03C8\u03C4\u03B5 \u03C4\u03BF \u03C3\u03C4\u03B9\u03C2 \u03C1\u03C5\u03B8\u03BC\u03AF\u03C3\u03B5\u03B9\u03C2 \u03C4\u03BF\u03C5 \u03C0\u03C1\u03BF\u03B3\u03C1\u03AC\u03BC\u03BC\u03B1\u03C4\u03BF\u03C2 \u03BA\u03B1\u03B9 \u03BA\u03B1\u03BB\u03AD\u03C3\u03C4\u03B5 \u03BE\u03B1\u03BD\u03AC.",microphone_missing:"\u0391\u03C5\u03C4\u03AE \u03B7 \u03C3\u03C5\u03C3\u03BA\u03B5\u03C5\u03AE \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03BF.",microphone_failed:"\u03A4\u03BF \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03BF \u03B4\u03B5\u03BD \u03AC\u03BD\u03BF\u03B9\u03BE\u03B5. \u038A\u03C3\u03C9\u03C2 \u03C4\u03BF \u03C7\u03C1\u03B7\u03C3\u03B9\u03BC\u03BF\u03C0\u03BF\u03B9\u03B5\u03AF \u03AC\u03BB\u03BB\u03B7 \u03B5\u03C6\u03B1\u03C1\u03BC\u03BF\u03B3\u03AE.",other:"\u0397 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03B4\u03B5\u03BD \u03AD\u03B3\u03B9\u03BD\u03B5. \u0394\u03BF\u03BA\u03B9\u03BC\u03AC\u03C3\u03C4\u03B5 \u03BE\u03B1\u03BD\u03AC."},ended:{you:"\u03A4\u03B5\u03C1\u03BC\u03B1\u03C4\u03AF\u03C3\u03B1\u03C4\u03B5 \u03C4\u03B7\u03BD \u03BA\u03BB\u03AE\u03C3\u03B7.",hung_up:"\u0397 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03C4\u03B5\u03C1\u03BC\u03B1\u03C4\u03AF\u03C3\u03C4\u03B7\u03BA\u03B5 \u03B1\u03C0\u03CC \u03C4\u03B7\u03BD \u03AC\u03BB\u03BB\u03B7 \u03C0\u03BB\u03B5\u03C5\u03C1\u03AC.",no_answer:"\u0394\u03B5\u03BD \u03B1\u03C0\u03AC\u03BD\u03C4\u03B7\u03C3\u03B5 \u03BA\u03B1\u03BD\u03B5\u03AF\u03C2.",silence:"\u0397 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03AD\u03BB\u03B7\u03BE\u03B5 \u03BC\u03B5\u03C4\u03AC \u03B1\u03C0\u03CC \u03BC\u03B5\u03B3\u03AC\u03BB\u03B7 \u03C3\u03B9\u03C9\u03C0\u03AE.",time_limit:"\u0397 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03AD\u03C6\u03C4\u03B1\u03C3\u03B5 \u03C4\u03BF \u03CC\u03C1\u03B9\u03BF \u03C4\u03C9\u03BD 15 \u03BB\u03B5\u03C0\u03C4\u03CE\u03BD.",paused:"\u0397 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03AD\u03BB\u03B7\u03BE\u03B5 \u03B5\u03C0\u03B5\u03B9\u03B4\u03AE \u03B7 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03BC\u03C0\u03AE\u03BA\u03B5 \u03C3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7.",interrupted:"\u039C\u03B9\u03B1 \u03B5\u03C0\u03B5\u03AF\u03B3\u03BF\u03C5\u03C3\u03B1 \u03B1\u03BD\u03B1\u03BA\u03BF\u03AF\u03BD\u03C9\u03C3\u03B7 \u03B4\u03B9\u03AD\u03BA\u03BF\u03C8\u03B5 \u03C4\u03B7\u03BD \u03BA\u03BB\u03AE\u03C3\u03B7.",lost:"\u0397 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03BA\u03CC\u03C0\u03B7\u03BA\u03B5.",disconnected:"\u0397 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03AD\u03BB\u03B7\u03BE\u03B5 \u03B5\u03C0\u03B5\u03B9\u03B4\u03AE \u03C7\u03AC\u03B8\u03B7\u03BA\u03B5 \u03B7 \u03C3\u03CD\u03BD\u03B4\u03B5\u03C3\u03B7 \u03BC\u03B5 \u03C4\u03BF Home Assistant.",microphone_lost:"\u0397 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03AD\u03BB\u03B7\u03BE\u03B5 \u03B5\u03C0\u03B5\u03B9\u03B4\u03AE \u03C3\u03C4\u03B1\u03BC\u03AC\u03C4\u03B7\u03C3\u03B5 \u03C4\u03BF \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03CC \u03C3\u03B1\u03C2.",other:"\u0397 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03AD\u03BB\u03B7\u03BE\u03B5."},message:{name:"\u039C\u03AE\u03BD\u03C5\u03BC\u03B1",to:t=>`\u039C\u03AE\u03BD\u03C5\u03BC\u03B1 \u03C0\u03C1\u03BF\u03C2: ${t}`,ifUnknown:"\u0391\u03BD \u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03B5\u03AF\u03BD\u03B1\u03B9 \u03AC\u03B3\u03BD\u03C9\u03C3\u03C4\u03BF",fallback:{wait:"\u0391\u03BD\u03B1\u03BC\u03BF\u03BD\u03AE \u03AD\u03C9\u03C2 \u03BC\u03AF\u03B1 \u03CE\u03C1\u03B1",everywhere:"\u039D\u03B1 \u03B1\u03BA\u03BF\u03C5\u03C3\u03C4\u03B5\u03AF \u03C0\u03B1\u03BD\u03C4\u03BF\u03CD",phone:"\u03A3\u03C4\u03BF \u03C4\u03B7\u03BB\u03AD\u03C6\u03C9\u03BD\u03BF"},send:"\u0391\u03C0\u03BF\u03C3\u03C4\u03BF\u03BB\u03AE",sending:"\u0391\u03C0\u03BF\u03C3\u03C4\u03AD\u03BB\u03BB\u03B5\u03C4\u03B1\u03B9\u2026",cloud:"\u03A4\u03BF \u03B5\u03BA\u03C6\u03C9\u03BD\u03B5\u03AF \u03B7 \u03C3\u03CD\u03BD\u03B8\u03B5\u03C3\u03B7 \u03BF\u03BC\u03B9\u03BB\u03AF\u03B1\u03C2 \u03C4\u03BF\u03C5 Home Assistant. \u0391\u03C5\u03C4\u03AE \u03BA\u03B1\u03B9 \u03BF\u03B9 \u03B5\u03B9\u03B4\u03BF\u03C0\u03BF\u03B9\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C4\u03BF\u03C5 \u03C4\u03B7\u03BB\u03B5\u03C6\u03CE\u03BD\u03BF\u03C5 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C5\u03C0\u03B7\u03C1\u03B5\u03C3\u03AF\u03B5\u03C2 cloud.",played:"\u03A4\u03BF \u03BC\u03AE\u03BD\u03C5\u03BC\u03B1 \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5.",pushed:"\u03A3\u03C4\u03AC\u03BB\u03B8\u03B7\u03BA\u03B5 \u03C3\u03C4\u03BF \u03C4\u03B7\u03BB\u03AD\u03C6\u03C9\u03BD\u03BF.",waiting:{not_heard:"\u03A0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03B5\u03B9 \u03BC\u03AD\u03C7\u03C1\u03B9 \u03BD\u03B1 \u03B1\u03BA\u03BF\u03C5\u03C3\u03C4\u03B5\u03AF \u03BE\u03B1\u03BD\u03AC \u03B7 \u03C6\u03C9\u03BD\u03AE \u03C4\u03BF\u03C5 \u03C0\u03B1\u03C1\u03B1\u03BB\u03AE\u03C0\u03C4\u03B7, \u03AD\u03C9\u03C2 \u03BC\u03AF\u03B1 \u03CE\u03C1\u03B1.",no_speaker:"\u03A0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03B5\u03B9 \u03BC\u03AD\u03C7\u03C1\u03B9 \u03BD\u03B1 \u03B2\u03C1\u03B5\u03B8\u03B5\u03AF \u03BF \u03C0\u03B1\u03C1\u03B1\u03BB\u03AE\u03C0\u03C4\u03B7\u03C2 \u03C3\u03B5 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03BC\u03B5 \u03B7\u03C7\u03B5\u03AF\u03BF, \u03AD\u03C9\u03C2 \u03BC\u03AF\u03B1 \u03CE\u03C1\u03B1.",quiet_hours:"\u0395\u03AF\u03BD\u03B1\u03B9 \u03CE\u03C1\u03B5\u03C2 \u03B7\u03C3\u03C5\u03C7\u03AF\u03B1\u03C2. \u0398\u03B1 \u03B1\u03BA\u03BF\u03C5\u03C3\u03C4\u03B5\u03AF \u03B1\u03BD \u03C4\u03B5\u03BB\u03B5\u03B9\u03CE\u03C3\u03BF\u03C5\u03BD \u03BC\u03AD\u03C3\u03B1 \u03C3\u03B5 \u03BC\u03AF\u03B1 \u03CE\u03C1\u03B1.",busy:"\u03A0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03B5\u03B9 \u03C4\u03B7 \u03C3\u03B5\u03B9\u03C1\u03AC \u03C4\u03BF\u03C5.",private:"\u03A0\u03B1\u03C1\u03B1\u03BB\u03AE\u03C6\u03B8\u03B7\u03BA\u03B5. \u039F \u03C0\u03B1\u03C1\u03B1\u03BB\u03AE\u03C0\u03C4\u03B7\u03C2 \u03B4\u03B5\u03BD \u03BC\u03BF\u03B9\u03C1\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 \u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03CC \u03C4\u03BF\u03C5, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03B8\u03B1 \u03BC\u03AC\u03B8\u03B5\u03C4\u03B5 \u03B1\u03BD \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5.",other:"\u03A0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03B5\u03B9, \u03AD\u03C9\u03C2 \u03BC\u03AF\u03B1 \u03CE\u03C1\u03B1."},failed:{no_consent:"\u0394\u03B5\u03BD \u03C3\u03C4\u03AC\u03BB\u03B8\u03B7\u03BA\u03B5: \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B5\u03B9 \u03C3\u03C4\u03B7\u03BD \u03B5\u03BD\u03B4\u03BF\u03B5\u03C0\u03B9\u03BA\u03BF\u03B9\u03BD\u03C9\u03BD\u03AF\u03B1.",no_speaker:"\u0394\u03B5\u03BD \u03C3\u03C4\u03AC\u03BB\u03B8\u03B7\u03BA\u03B5: \u03B4\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03B7\u03C7\u03B5\u03AF\u03BF \u03B3\u03B9\u03B1 \u03BD\u03B1 \u03B1\u03BA\u03BF\u03C5\u03C3\u03C4\u03B5\u03AF.",no_audio:"\u0394\u03B5\u03BD \u03C3\u03C4\u03AC\u03BB\u03B8\u03B7\u03BA\u03B5: \u03B7 \u03C3\u03CD\u03BD\u03B8\u03B5\u03C3\u03B7 \u03BF\u03BC\u03B9\u03BB\u03AF\u03B1\u03C2 \u03C4\u03BF\u03C5 Home Assistant \u03B4\u03B5\u03BD \u03AD\u03B4\u03C9\u03C3\u03B5 \u03AE\u03C7\u03BF. \u0395\u03BB\u03AD\u03B3\u03BE\u03C4\u03B5 \u03CC\u03C4\u03B9 \u03AD\u03C7\u03B5\u03B9 \u03C1\u03C5\u03B8\u03BC\u03B9\u03C3\u03C4\u03B5\u03AF.",no_phone:"\u0394\u03B5\u03BD \u03C3\u03C4\u03AC\u03BB\u03B8\u03B7\u03BA\u03B5: \u03B4\u03B5\u03BD \u03B2\u03C1\u03AD\u03B8\u03B7\u03BA\u03B5 \u03C4\u03B7\u03BB\u03AD\u03C6\u03C9\u03BD\u03BF.",quiet_hours:"\u0394\u03B5\u03BD \u03C3\u03C4\u03AC\u03BB\u03B8\u03B7\u03BA\u03B5: \u03B5\u03AF\u03BD\u03B1\u03B9 \u03CE\u03C1\u03B5\u03C2 \u03B7\u03C3\u03C5\u03C7\u03AF\u03B1\u03C2.",busy:"\u0394\u03B5\u03BD \u03C3\u03C4\u03AC\u03BB\u03B8\u03B7\u03BA\u03B5: \u03C0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03BF\u03C5\u03BD \u03C0\u03AC\u03C1\u03B1 \u03C0\u03BF\u03BB\u03BB\u03AC \u03BC\u03B7\u03BD\u03CD\u03BC\u03B1\u03C4\u03B1.",other:"\u0394\u03B5\u03BD \u03C3\u03C4\u03AC\u03BB\u03B8\u03B7\u03BA\u03B5."}},household:"\u0393\u03B9\u03B1 \u03CC\u03BB\u03BF \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9",quiet:{name:"\u038F\u03C1\u03B5\u03C2 \u03B7\u03C3\u03C5\u03C7\u03AF\u03B1\u03C2",help:"\u03A4\u03B1 \u03BC\u03B7\u03BD\u03CD\u03BC\u03B1\u03C4\u03B1 \u03C0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03BF\u03C5\u03BD, \u03B5\u03BA\u03C4\u03CC\u03C2 \u03B1\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B5\u03C0\u03B5\u03AF\u03B3\u03BF\u03BD\u03C4\u03B1, \u03BA\u03B1\u03B9 \u03BC\u03B9\u03B1 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03C7\u03C4\u03C5\u03C0\u03AC \u03BC\u03CC\u03BD\u03BF \u03CC\u03C0\u03BF\u03C5 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B3\u03BD\u03C9\u03C3\u03C4\u03CC \u03CC\u03C4\u03B9 \u03B2\u03C1\u03AF\u03C3\u03BA\u03B5\u03C4\u03B1\u03B9 \u03BF \u03C0\u03B1\u03C1\u03B1\u03BB\u03AE\u03C0\u03C4\u03B7\u03C2."},carry:{name:"\u039C\u03B5\u03C4\u03B1\u03C6\u03BF\u03C1\u03AC \u03B5\u03C1\u03C9\u03C4\u03AE\u03C3\u03B5\u03C9\u03BD",help:"\u039C\u03B9\u03B1 \u03B5\u03C1\u03CE\u03C4\u03B7\u03C3\u03B7 \u03C0\u03BF\u03C5 \u03B1\u03C1\u03C7\u03AF\u03B6\u03B5\u03B9 \u03BC\u03B5 \u03C4\u03BF \u03CC\u03BD\u03BF\u03BC\u03B1 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C5 \u03B1\u03BA\u03BF\u03CD\u03B3\u03B5\u03C4\u03B1\u03B9 \u03B5\u03BA\u03B5\u03AF \u03C0\u03BF\u03C5 \u03B2\u03C1\u03AF\u03C3\u03BA\u03B5\u03C4\u03B1\u03B9, \u03B1\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B3\u03BD\u03C9\u03C3\u03C4\u03CC \u03CC\u03C4\u03B9 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03B5 \u03AC\u03BB\u03BB\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF."}}});var qi,Fi=u(()=>{"use strict";qi={picker:{name:"HomeSense intercom",description:"Call someone, or send a message, to wherever they are at home."},title:"Intercom",nobody:"Nobody else has joined yet. Each person joins in the Me card.",tooOld:"The intercom needs a newer HomeSense add-on.",call:"Call",callName:t=>`Call ${t}`,hangUp:"Hang up",close:"Close",takeTurns:"One side is heard at a time. Calls are never recorded.",place:{unknown:"Room not known",probably:t=>`Probably ${t}`,now:"just now",ago:t=>`${t} ago`},hindrance:{insecure:"Calls need a microphone, and browsers give none to a page on plain HTTP. Open Home Assistant at an https:// address to call. Messages work here.",unsupported:"This browser or app gives pages no microphone, so it cannot call. Messages work here."},stage:{microphone:"Waiting for your microphone\u2026",dialling:"Calling\u2026",ringing:"Ringing\u2026",open:"The call is open. They can hear you."},refused:{no_consent:"They have not agreed to the intercom. They can do so in the Me card.",paused:"Listening is paused, so no call can be made.",no_speaker:"No room that they take calls in has a sentinel with a speaker.",busy:"Another call is under way. The house takes one at a time.",not_found:"They are no longer a resident.",not_allowed:"This login may not make calls.",microphone_denied:"The microphone was not allowed. Allow it in the browser\u2019s or the app\u2019s settings, and call again.",microphone_missing:"This device has no microphone.",microphone_failed:"The microphone could not be opened. Another app may be using it.",other:"The call could not be made. Please try again."},ended:{you:"You hung up.",hung_up:"The call was ended at the other end.",no_answer:"There was no answer.",silence:"The call ended after a long silence.",time_limit:"The call reached its limit of 15 minutes.",paused:"The call ended because listening was paused.",interrupted:"An urgent announcement ended the call.",lost:"The call was cut off.",disconnected:"The call ended because the connection to Home Assistant dropped.",microphone_lost:"The call ended because your microphone stopped.",other:"The call has ended."},message:{name:"Message",to:t=>`Message to ${t}`,ifUnknown:"If their room is not known",fallback:{wait:"Wait, up to an hour",everywhere:"Play it everywhere",phone:"Send to their phone"},send:"Send",sending:"Sending\u2026",cloud:"It is read out by Home Assistant\u2019s text-to-speech. That, and a phone\u2019s notifications, may be cloud services.",played:"It was played.",pushed:"It was sent to their phone.",waiting:{not_heard:"It waits until they are next heard, for up to an hour.",no_speaker:"It waits until they are in a room with a speaker, for up to an hour.",quiet_hours:"It is quiet hours. It plays if they end within the hour.",busy:"It waits for its turn.",private:"It was taken. They do not share their room, so you are not told whether it plays.",other:"It waits, for up to an hour."},failed:{no_consent:"Not sent: they have not agreed to the intercom.",no_speaker:"Not sent: there is no speaker to play it.",no_audio:"Not sent: Home Assistant\u2019s text-to-speech gave no sound. Check that one is set up.",no_phone:"Not sent: their phone could not be reached.",quiet_hours:"Not sent: it is quiet hours.",busy:"Not sent: too many messages are waiting.",other:"It was not sent."}},household:"For the whole household",quiet:{name:"Quiet hours",help:"Messages wait unless they are urgent, and a call rings only where its person is known to be."},carry:{name:"Carry questions",help:"A question that begins with someone\u2019s name is played to them, if they are known to be in another room."}}});var pe,xo=u(()=>{"use strict";V();Ui();Fi();pe=E(qi,{el:ji})});function Nt(t,o,e){return(o?.rooms.find(s=>s.id===t)??e.areas?.[t])?.name??t}var ko=u(()=>{"use strict"});var Jd,Z,Fe=u(()=>{"use strict";y();Y();Jd=$`
  :host {
    font-size: 16px;
  }
  h3 {
    font-size: 1.2em;
  }
  /* It takes the focus only so that the focus is not lost. */
  h3:focus-visible {
    outline: none;
  }
  h4,
  b {
    font-size: 1em;
  }
  small {
    font-size: 0.9em;
  }
  button,
  .chip {
    min-height: 44px;
    border-radius: 22px;
    overflow-wrap: normal;
  }
  .round {
    flex: none;
    width: 44px;
  }
  .quiet {
    flex: none;
    max-width: 100%;
    margin: 0 -11px;
    padding: 4px 10px;
    border-color: transparent;
    color: var(--accent);
  }
  .wrap:has(> .quiet) {
    column-gap: 24px;
  }
  .add {
    padding-left: 12px;
    color: var(--accent);
  }
  .segments {
    border-radius: 22px;
  }
  .heading {
    justify-content: space-between;
  }
  .heading > h3 + * {
    margin-block: -8px;
  }
  .heading:has(h3) {
    row-gap: 16px;
  }
  .items > li {
    gap: 8px;
    padding: 12px 0;
    border-top: 1px solid var(--rule);
  }
  .items > li:last-child {
    padding-bottom: 0;
  }
  .prose {
    white-space: pre-line;
  }
  .sentence::first-letter {
    text-transform: uppercase;
  }
  .stack > .field {
    flex: none;
  }
  .field input,
  select {
    width: 100%;
    height: 44px;
  }
  textarea {
    padding: 10px;
    border: 1px solid var(--soft);
    border-radius: 10px;
    background: var(--paper);
    color: var(--ink);
    font: inherit;
    resize: vertical;
  }
  details > .stack {
    padding-top: 4px;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 360px), 1fr));
    gap: 32px 48px;
  }
  .columns > .stack {
    gap: 32px;
  }
`,Z=[O,Jd]});var ue,_o=u(()=>{"use strict";V();ue=E({kind:{emergency:"Help was called",concern:"A health worry was mentioned",trend:"Several low or worried remarks",stillness:"Unusually still",gap:"A long gap in listening"},cause:{words:"A call for help",button:"The help button was pressed",crash:"A crash, then silence",smoke_alarm:"A smoke alarm"},since:t=>`since ${t}`,asking:"The room is being asked whether help is needed.",answer:{yes:"Asked whether help was needed, someone said yes.",no:"Asked whether help was needed, someone said no.",silence:"The room was asked, and nobody answered.",unclear:"The room was asked, and the answer was not clear.",other_voice:"Someone said no, but it may not have been their voice.",unasked:"The room could not be asked."},undelivered:"It has not reached anyone\u2019s phone yet.",turn:t=>`${t} is being alerted.`,householdsTurn:"The whole household is being alerted.",someone:"Someone",acknowledgedBy:(t,o)=>`${t} acknowledged it (${o}).`,calledOff:t=>`It was called off (${t}).`,droppedIn:(t,o)=>`${t} dropped in (${o}).`,acknowledge:"I\u2019ll see to it",callOff:"I\u2019m all right",dropIn:t=>`Drop in: ${t}`,hindrance:{insecure:"To drop in, open Home Assistant at an https:// address. Browsers give no microphone to any other.",unsupported:"This browser or app gives pages no microphone, so it cannot drop in."},refused:{no_speaker:"That room is off, or has no sentinel that can take a call.",busy:"Another carer has already dropped in.",not_found:"That alert is gone.",not_allowed:"Only a carer can drop in, and only during an emergency."},unknown:"The alerts could not be fetched, so there may be one that is not shown.",earlier:"Earlier alerts",withWords:"Carers may read the words behind an alert.",withoutWords:"The words behind an alert are not kept.",none:"None was recorded in the last 90 days."},{el:{kind:{emergency:"\u0396\u03B7\u03C4\u03AE\u03B8\u03B7\u03BA\u03B5 \u03B2\u03BF\u03AE\u03B8\u03B5\u03B9\u03B1",concern:"\u0391\u03BD\u03B1\u03C6\u03AD\u03C1\u03B8\u03B7\u03BA\u03B5 \u03B1\u03BD\u03B7\u03C3\u03C5\u03C7\u03AF\u03B1 \u03B3\u03B9\u03B1 \u03C4\u03B7\u03BD \u03C5\u03B3\u03B5\u03AF\u03B1",trend:"\u0391\u03C1\u03BA\u03B5\u03C4\u03AD\u03C2 \u03C6\u03C1\u03AC\u03C3\u03B5\u03B9\u03C2 \u03BA\u03B1\u03BA\u03BF\u03BA\u03B5\u03C6\u03B9\u03AC\u03C2 \u03AE \u03B1\u03BD\u03B7\u03C3\u03C5\u03C7\u03AF\u03B1\u03C2",stillness:"\u0391\u03C3\u03C5\u03BD\u03AE\u03B8\u03B9\u03C3\u03C4\u03B7 \u03B7\u03C3\u03C5\u03C7\u03AF\u03B1",gap:"\u039C\u03B5\u03B3\u03AC\u03BB\u03BF \u03BA\u03B5\u03BD\u03CC \u03C3\u03C4\u03B7\u03BD \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7"},cause:{words:"\u039A\u03BB\u03AE\u03C3\u03B7 \u03B3\u03B9\u03B1 \u03B2\u03BF\u03AE\u03B8\u03B5\u03B9\u03B1",button:"\u03A0\u03B1\u03C4\u03AE\u03B8\u03B7\u03BA\u03B5 \u03C4\u03BF \u03BA\u03BF\u03C5\u03BC\u03C0\u03AF \u03B2\u03BF\u03AE\u03B8\u03B5\u03B9\u03B1\u03C2",crash:"\u0393\u03B4\u03BF\u03CD\u03C0\u03BF\u03C2 \u03BA\u03B1\u03B9 \u03BC\u03B5\u03C4\u03AC \u03C3\u03B9\u03C9\u03C0\u03AE",smoke_alarm:"\u03A3\u03C5\u03BD\u03B1\u03B3\u03B5\u03C1\u03BC\u03CC\u03C2 \u03BA\u03B1\u03C0\u03BD\u03BF\u03CD"},since:t=>`\u03B1\u03C0\u03CC ${t}`,asking:"\u0393\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03B5\u03C1\u03CE\u03C4\u03B7\u03C3\u03B7 \u03C3\u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03B1\u03BD \u03C7\u03C1\u03B5\u03B9\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 \u03B2\u03BF\u03AE\u03B8\u03B5\u03B9\u03B1.",answer:{yes:"\u03A3\u03C4\u03B7\u03BD \u03B5\u03C1\u03CE\u03C4\u03B7\u03C3\u03B7 \u03B1\u03BD \u03C7\u03C1\u03B5\u03B9\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 \u03B2\u03BF\u03AE\u03B8\u03B5\u03B9\u03B1, \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2 \u03B5\u03AF\u03C0\u03B5 \u03BD\u03B1\u03B9.",no:"\u03A3\u03C4\u03B7\u03BD \u03B5\u03C1\u03CE\u03C4\u03B7\u03C3\u03B7 \u03B1\u03BD \u03C7\u03C1\u03B5\u03B9\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 \u03B2\u03BF\u03AE\u03B8\u03B5\u03B9\u03B1, \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2 \u03B5\u03AF\u03C0\u03B5 \u03CC\u03C7\u03B9.",silence:"\u0388\u03B3\u03B9\u03BD\u03B5 \u03B5\u03C1\u03CE\u03C4\u03B7\u03C3\u03B7 \u03C3\u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03BA\u03B1\u03B9 \u03B4\u03B5\u03BD \u03B1\u03C0\u03AC\u03BD\u03C4\u03B7\u03C3\u03B5 \u03BA\u03B1\u03BD\u03B5\u03AF\u03C2.",unclear:"\u0388\u03B3\u03B9\u03BD\u03B5 \u03B5\u03C1\u03CE\u03C4\u03B7\u03C3\u03B7 \u03C3\u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03BA\u03B1\u03B9 \u03B7 \u03B1\u03C0\u03AC\u03BD\u03C4\u03B7\u03C3\u03B7 \u03B4\u03B5\u03BD \u03AE\u03C4\u03B1\u03BD \u03C3\u03B1\u03C6\u03AE\u03C2.",other_voice:"\u039A\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2 \u03B5\u03AF\u03C0\u03B5 \u03CC\u03C7\u03B9, \u03B1\u03BB\u03BB\u03AC \u03AF\u03C3\u03C9\u03C2 \u03AE\u03C4\u03B1\u03BD \u03AC\u03BB\u03BB\u03B7 \u03C6\u03C9\u03BD\u03AE.",unasked:"\u0394\u03B5\u03BD \u03BC\u03C0\u03CC\u03C1\u03B5\u03C3\u03B5 \u03BD\u03B1 \u03B3\u03AF\u03BD\u03B5\u03B9 \u03B5\u03C1\u03CE\u03C4\u03B7\u03C3\u03B7 \u03C3\u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF."},undelivered:"\u0394\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03C6\u03C4\u03AC\u03C3\u03B5\u03B9 \u03B1\u03BA\u03CC\u03BC\u03B7 \u03C3\u03B5 \u03BA\u03B1\u03BD\u03AD\u03BD\u03B1 \u03C4\u03B7\u03BB\u03AD\u03C6\u03C9\u03BD\u03BF.",turn:t=>`\u0395\u03B9\u03B4\u03BF\u03C0\u03BF\u03B9\u03B5\u03AF\u03C4\u03B1\u03B9: ${t}.`,householdsTurn:"\u0395\u03B9\u03B4\u03BF\u03C0\u03BF\u03B9\u03B5\u03AF\u03C4\u03B1\u03B9 \u03CC\u03BB\u03BF \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9.",someone:"\u039A\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2",acknowledgedBy:(t,o)=>`\u03A4\u03BF \u03B1\u03BD\u03AD\u03BB\u03B1\u03B2\u03B5: ${t} (${o}).`,calledOff:t=>`\u0391\u03BA\u03C5\u03C1\u03CE\u03B8\u03B7\u03BA\u03B5 (${t}).`,droppedIn:(t,o)=>`\u039C\u03AF\u03BB\u03B7\u03C3\u03B5 \u03C3\u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF: ${t} (${o}).`,acknowledge:"\u03A4\u03BF \u03B1\u03BD\u03B1\u03BB\u03B1\u03BC\u03B2\u03AC\u03BD\u03C9",callOff:"\u0395\u03AF\u03BC\u03B1\u03B9 \u03BA\u03B1\u03BB\u03AC",dropIn:t=>`\u0386\u03BC\u03B5\u03C3\u03B7 \u03BA\u03BB\u03AE\u03C3\u03B7: ${t}`,hindrance:{insecure:"\u0393\u03B9\u03B1 \u03AC\u03BC\u03B5\u03C3\u03B7 \u03BA\u03BB\u03AE\u03C3\u03B7, \u03B1\u03BD\u03BF\u03AF\u03BE\u03C4\u03B5 \u03C4\u03BF Home Assistant \u03C3\u03B5 \u03B4\u03B9\u03B5\u03CD\u03B8\u03C5\u03BD\u03C3\u03B7 https://. \u0391\u03BB\u03BB\u03B9\u03CE\u03C2 \u03BF \u03C0\u03B5\u03C1\u03B9\u03B7\u03B3\u03B7\u03C4\u03AE\u03C2 \u03B4\u03B5\u03BD \u03B4\u03AF\u03BD\u03B5\u03B9 \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03BF.",unsupported:"\u0391\u03C5\u03C4\u03CC\u03C2 \u03BF \u03C0\u03B5\u03C1\u03B9\u03B7\u03B3\u03B7\u03C4\u03AE\u03C2 \u03AE \u03B7 \u03B5\u03C6\u03B1\u03C1\u03BC\u03BF\u03B3\u03AE \u03B4\u03B5\u03BD \u03B4\u03AF\u03BD\u03B5\u03B9 \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03BF \u03C3\u03C4\u03B9\u03C2 \u03C3\u03B5\u03BB\u03AF\u03B4\u03B5\u03C2, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03B3\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03AC\u03BC\u03B5\u03C3\u03B7 \u03BA\u03BB\u03AE\u03C3\u03B7."},refused:{no_speaker:"\u03A4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B1\u03BD\u03B5\u03BD\u03B5\u03C1\u03B3\u03CC \u03AE \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC \u03C0\u03BF\u03C5 \u03BD\u03B1 \u03B4\u03AD\u03C7\u03B5\u03C4\u03B1\u03B9 \u03BA\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2.",busy:"\u039C\u03B9\u03BB\u03AC \u03AE\u03B4\u03B7 \u03AC\u03BB\u03BB\u03BF\u03C2 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AE\u03C2.",not_found:"\u0391\u03C5\u03C4\u03AE \u03B7 \u03B5\u03B9\u03B4\u03BF\u03C0\u03BF\u03AF\u03B7\u03C3\u03B7 \u03B4\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03C0\u03B9\u03B1.",not_allowed:"\u0386\u03BC\u03B5\u03C3\u03B7 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03BA\u03AC\u03BD\u03B5\u03B9 \u03BC\u03CC\u03BD\u03BF \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AE\u03C2, \u03BA\u03B1\u03B9 \u03BC\u03CC\u03BD\u03BF \u03C3\u03B5 \u03AD\u03BA\u03C4\u03B1\u03BA\u03C4\u03B7 \u03B1\u03BD\u03AC\u03B3\u03BA\u03B7."},unknown:"\u039F\u03B9 \u03B5\u03B9\u03B4\u03BF\u03C0\u03BF\u03B9\u03AE\u03C3\u03B5\u03B9\u03C2 \u03B4\u03B5\u03BD \u03C6\u03BF\u03C1\u03C4\u03CE\u03B8\u03B7\u03BA\u03B1\u03BD, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03AF\u03C3\u03C9\u03C2 \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03BA\u03AC\u03C0\u03BF\u03B9\u03B1 \u03C0\u03BF\u03C5 \u03B4\u03B5\u03BD \u03C6\u03B1\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9.",earlier:"\u03A0\u03B1\u03BB\u03B1\u03B9\u03CC\u03C4\u03B5\u03C1\u03B5\u03C2 \u03B5\u03B9\u03B4\u03BF\u03C0\u03BF\u03B9\u03AE\u03C3\u03B5\u03B9\u03C2",withWords:"\u039F\u03B9 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AD\u03C2 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03B4\u03B9\u03B1\u03B2\u03AC\u03B6\u03BF\u03C5\u03BD \u03C4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03C0\u03AF\u03C3\u03C9 \u03B1\u03C0\u03CC \u03BC\u03B9\u03B1 \u03B5\u03B9\u03B4\u03BF\u03C0\u03BF\u03AF\u03B7\u03C3\u03B7.",withoutWords:"\u03A4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03C0\u03AF\u03C3\u03C9 \u03B1\u03C0\u03CC \u03BC\u03B9\u03B1 \u03B5\u03B9\u03B4\u03BF\u03C0\u03BF\u03AF\u03B7\u03C3\u03B7 \u03B4\u03B5\u03BD \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03BF\u03BD\u03C4\u03B1\u03B9.",none:"\u0394\u03B5\u03BD \u03BA\u03B1\u03C4\u03B1\u03B3\u03C1\u03AC\u03C6\u03B7\u03BA\u03B5 \u03BA\u03B1\u03BC\u03AF\u03B1 \u03C4\u03B9\u03C2 \u03C4\u03B5\u03BB\u03B5\u03C5\u03C4\u03B1\u03AF\u03B5\u03C2 90 \u03B7\u03BC\u03AD\u03C1\u03B5\u03C2."}})});function Ao({kind:t,cause:o},e){return t==="emergency"&&o?ue(e).cause[o]:ue(e).kind[t]}function To({kind:t,room:o,rooms:e,time:s},n,r){let i=[...new Set([...o?[o]:[],...e])].map(d=>Nt(d,n,r)),a=W(s,r);return[i.join(", "),t==="stillness"||t==="gap"?ue(r).since(a):a].filter(Boolean).join(" \xB7 ")}function Os(t,o){let[e,{state:s,answer:n,turn:r,acknowledged:i}]=[ue(o),t],a=d=>W(d.time,o);return[s==="asking"&&e.asking,n&&e.answer[n],s==="open"&&!t.delivered&&e.undelivered,r&&t.delivered&&(r.name?e.turn(r.name):e.householdsTurn),i&&(i.called_off?e.calledOff(a(i)):e.acknowledgedBy(i.name??e.someone,a(i))),...t.drop_ins.map(d=>e.droppedIn(d.name??e.someone,a(d)))].filter(Boolean).join(" ")}var So,Eo,En=u(()=>{"use strict";y();R();ko();_o();So=$`
  blockquote {
    margin: 2px 0;
    padding-left: 12px;
    border-left: 3px solid var(--soft);
    font-style: italic;
  }
`;Eo=({words:t})=>t.length?l`<blockquote>${t.map(o=>l`<p>${o}</p>`)}</blockquote>`:h});var Zd,Xd,ec,On,It,zi=u(()=>{"use strict";y();T();Et();R();D();ie();I();kn();vo();An();Tn();xo();ko();Fe();En();_o();Zd=5,Xd=30,ec=$`
  :host {
    display: contents;
  }
  .alert {
    gap: 10px;
    padding: 16px;
    border: 2px solid var(--amber-edge);
    border-radius: 16px;
    background: rgba(255, 181, 46, 0.14);
  }
  .alert .row > .icon {
    width: 32px;
    height: 32px;
  }
  .alert.settled {
    border-color: var(--rule);
    background: var(--wash);
  }
  /* The same red in both themes, which white stands out from. */
  .alert.emergency {
    --soft: #fff;
    --rule: #fff;
    --accent: #fff;
    --on-accent: #8c1d18;
    border-color: transparent;
    background: #b3261e;
    color: #fff;
  }
  .emergency h3 {
    font-size: 1.5em;
    font-weight: 700;
    line-height: 1.2;
  }
  .alert button {
    flex: 0 1 260px;
    min-height: 52px;
    border-radius: 26px;
  }
  @container (max-width: 600px) {
    .alert button {
      flex-grow: 1;
    }
  }
`,On=({state:t})=>t==="open"||t==="asking",It=class extends Q{constructor(){super(...arguments);this.circles=[];this.alerts=new b(this,()=>({type:"homesense/care/alerts"}),{after:()=>this.household?.care,fresh:e=>e?.alerts.some(s=>s.kind==="emergency"&&On(s))?Zd:Xd})}disconnectedCallback(){super.disconnectedCallback(),this.call?.hangUp(),this.call=void 0}render(){let{answer:e,failure:s}=this.alerts,n=e?.alerts.filter(r=>On(r)||r.may_drop_in)??[];return[this.call&&this.calling(this.call),this.forTheHousehold(n),ge(n,r=>r.id,r=>this.alert(r)),s&&l`<p class="notice warn" role="alert">${v("warning")}${ue(this.hass).unknown}</p>`,this.trouble()]}forTheHousehold(e){let s=this.household?.care?.emergency;if(!s||s.acknowledged||e.some(r=>r.id===s.id))return h;let n=s.room&&Nt(s.room,this.household,this.hass);return l`<div class="alert emergency" role="alert">
      <div class="row">
        ${v("warning")}
        <div class="grow">
          <h3>${ue(this.hass).kind.emergency}</h3>
          <p>${[n,W(s.time,this.hass)].filter(Boolean).join(" \xB7 ")}</p>
        </div>
      </div>
    </div>`}alert(e){let[s,n]=[ue(this.hass),On(e)],r=this.circles.filter(f=>e.residents.includes(f.id)),i=r.length===1&&r[0]?.role==="self",a=i?"":r.map(f=>f.name).join(", "),d=()=>{this.act({type:"homesense/care/acknowledge",alert_id:e.id},()=>{this.alerts.refresh(),this.dispatchEvent(new Event("care-changed"))})},c=n?e.kind:"settled",p=e.may_drop_in&&Qt(),m=[...e.may_acknowledge?[l`<button class="primary" @click=${d}>
              ${v("tick")}${i?s.callOff:s.acknowledge}
            </button>`]:[],...e.may_drop_in&&!p&&!this.call?e.rooms.map(f=>this.dropIn(e,f)):[]];return l`<div class="alert stack ${c}" data-alert=${e.state}>
      <div class="row" role=${c==="emergency"?"alert":"status"}>
        ${v(n?"warning":"tick")}
        <div class="grow">
          <h3>${Ao(e,this.hass)}</h3>
          <p>${[a,To(e,this.household,this.hass)].filter(Boolean).join(" \xB7 ")}</p>
        </div>
      </div>
      ${Eo(e)} ${Os(e,this.hass)?l`<p>${Os(e,this.hass)}</p>`:h}
      ${m.length?l`<div class="wrap">${m}</div>`:h}
      ${p?l`<small>${s.hindrance[p]}</small>`:h}
    </div>`}dropIn(e,s){let n=Nt(s,this.household,this.hass),r=()=>{this.requestUpdate()};return l`<button @click=${()=>{let a={type:"homesense/care/drop_in",alert_id:e.id,room_id:s};this.call??(this.call=new Jt({id:s,name:n},this.hass.connection,r,a)),this.focusOn(".call button")}}>${v("phone")}${ue(this.hass).dropIn(n)}</button>`}calling(e){let[s,{refused:n}]=[pe(this.hass),ue(this.hass)];return bo(e,{...s,refused:{...s.refused,...n}},()=>{this.call=void 0,this.alerts.refresh(),this.focusOn(".alert button")})}};It.styles=[Z,$o,So,ec],g([_({attribute:!1})],It.prototype,"circles",2),g([w()],It.prototype,"call",2)});var Se,Oo=u(()=>{"use strict";V();Se=E({picker:{name:"HomeSense care",description:"Alerts, reminders, the day and the profile of someone in care."},title:"Care",notMedical:"HomeSense is not a medical device. It can miss a call for help, and it does not call emergency services.",tooOld:"Care needs a newer HomeSense add-on.",nobody:"Nobody has chosen you as their carer. To be looked after yourself, first join in the Me card.",off:"Care is off until you agree to it, under Choices. Your reminders work without it.",whom:"Whose care",sections:"Sections",tabs:{reminders:"Reminders",day:"Day",alerts:"Alerts",profile:"Profile",memories:"Memories",choices:"Choices"},youAre:{carer:"you are a carer",viewer:"you can only look",guardian:"you are their guardian"},preview:{start:"See what my carers see",banner:"This is all that your carers see.",end:"Back to my own view"},save:"Save",cancel:"Cancel",edit:"Change",add:"Add",choose:"Choose\u2026",remove:"Remove",delete:"Delete",forGood:"Delete this for good?",yesDelete:"Yes, delete",more:"Show more"},{el:{picker:{name:"\u03A6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1 HomeSense",description:"\u0395\u03B9\u03B4\u03BF\u03C0\u03BF\u03B9\u03AE\u03C3\u03B5\u03B9\u03C2, \u03C5\u03C0\u03B5\u03BD\u03B8\u03C5\u03BC\u03AF\u03C3\u03B5\u03B9\u03C2, \u03B7 \u03B7\u03BC\u03AD\u03C1\u03B1 \u03BA\u03B1\u03B9 \u03C4\u03BF \u03C0\u03C1\u03BF\u03C6\u03AF\u03BB \u03B5\u03BD\u03CC\u03C2 \u03B1\u03BD\u03B8\u03C1\u03CE\u03C0\u03BF\u03C5 \u03C0\u03BF\u03C5 \u03C6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B6\u03B5\u03C4\u03B5."},title:"\u03A6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1",notMedical:"\u03A4\u03BF HomeSense \u03B4\u03B5\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B9\u03B1\u03C4\u03C1\u03B9\u03BA\u03AE \u03C3\u03C5\u03C3\u03BA\u03B5\u03C5\u03AE. \u039C\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03BC\u03B7\u03BD \u03B1\u03BA\u03BF\u03CD\u03C3\u03B5\u03B9 \u03BC\u03B9\u03B1 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03B3\u03B9\u03B1 \u03B2\u03BF\u03AE\u03B8\u03B5\u03B9\u03B1, \u03BA\u03B1\u03B9 \u03B4\u03B5\u03BD \u03BA\u03B1\u03BB\u03B5\u03AF \u03C4\u03B9\u03C2 \u03C5\u03C0\u03B7\u03C1\u03B5\u03C3\u03AF\u03B5\u03C2 \u03AD\u03BA\u03C4\u03B1\u03BA\u03C4\u03B7\u03C2 \u03B1\u03BD\u03AC\u03B3\u03BA\u03B7\u03C2.",tooOld:"\u0397 \u03C6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1 \u03C7\u03C1\u03B5\u03B9\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 \u03BD\u03B5\u03CC\u03C4\u03B5\u03C1\u03BF \u03C0\u03C1\u03CC\u03C3\u03B8\u03B5\u03C4\u03BF HomeSense.",nobody:"\u039A\u03B1\u03BD\u03B5\u03AF\u03C2 \u03B4\u03B5\u03BD \u03C3\u03B1\u03C2 \u03AD\u03C7\u03B5\u03B9 \u03B4\u03B9\u03B1\u03BB\u03AD\u03BE\u03B5\u03B9 \u03B3\u03B9\u03B1 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AE. \u0393\u03B9\u03B1 \u03BD\u03B1 \u03AD\u03C7\u03B5\u03C4\u03B5 \u03B5\u03C3\u03B5\u03AF\u03C2 \u03C6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1, \u03B3\u03AF\u03BD\u03B5\u03C4\u03B5 \u03C0\u03C1\u03CE\u03C4\u03B1 \u03BC\u03AD\u03BB\u03BF\u03C2 \u03C3\u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \u0395\u03B3\u03CE.",off:"\u0397 \u03C6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03BA\u03BB\u03B5\u03B9\u03C3\u03C4\u03AE \u03BC\u03AD\u03C7\u03C1\u03B9 \u03BD\u03B1 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B5\u03C4\u03B5, \u03C3\u03C4\u03B9\u03C2 \u0395\u03C0\u03B9\u03BB\u03BF\u03B3\u03AD\u03C2. \u039F\u03B9 \u03C5\u03C0\u03B5\u03BD\u03B8\u03C5\u03BC\u03AF\u03C3\u03B5\u03B9\u03C2 \u03BB\u03B5\u03B9\u03C4\u03BF\u03C5\u03C1\u03B3\u03BF\u03CD\u03BD \u03BA\u03B1\u03B9 \u03C7\u03C9\u03C1\u03AF\u03C2 \u03B1\u03C5\u03C4\u03AE\u03BD.",whom:"\u03A0\u03BF\u03B9\u03BF\u03C5 \u03B7 \u03C6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1",sections:"\u0395\u03BD\u03CC\u03C4\u03B7\u03C4\u03B5\u03C2",tabs:{reminders:"\u03A5\u03C0\u03B5\u03BD\u03B8\u03C5\u03BC\u03AF\u03C3\u03B5\u03B9\u03C2",day:"\u0397\u03BC\u03AD\u03C1\u03B1",alerts:"\u0395\u03B9\u03B4\u03BF\u03C0\u03BF\u03B9\u03AE\u03C3\u03B5\u03B9\u03C2",profile:"\u03A0\u03C1\u03BF\u03C6\u03AF\u03BB",memories:"\u0391\u03BD\u03B1\u03BC\u03BD\u03AE\u03C3\u03B5\u03B9\u03C2",choices:"\u0395\u03C0\u03B9\u03BB\u03BF\u03B3\u03AD\u03C2"},youAre:{carer:"\u03B5\u03AF\u03C3\u03C4\u03B5 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AE\u03C2",viewer:"\u03BC\u03C0\u03BF\u03C1\u03B5\u03AF\u03C4\u03B5 \u03BC\u03CC\u03BD\u03BF \u03BD\u03B1 \u03B2\u03BB\u03AD\u03C0\u03B5\u03C4\u03B5",guardian:"\u03B5\u03AF\u03C3\u03C4\u03B5 \u03BA\u03B7\u03B4\u03B5\u03BC\u03CC\u03BD\u03B1\u03C2"},preview:{start:"\u03A4\u03B9 \u03B2\u03BB\u03AD\u03C0\u03BF\u03C5\u03BD \u03BF\u03B9 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AD\u03C2 \u03BC\u03BF\u03C5",banner:"\u0391\u03C5\u03C4\u03AC \u03B5\u03AF\u03BD\u03B1\u03B9 \u03CC\u03BB\u03B1 \u03CC\u03C3\u03B1 \u03B2\u03BB\u03AD\u03C0\u03BF\u03C5\u03BD \u03BF\u03B9 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AD\u03C2 \u03C3\u03B1\u03C2.",end:"\u03A0\u03AF\u03C3\u03C9 \u03C3\u03C4\u03B1 \u03B4\u03B9\u03BA\u03AC \u03BC\u03BF\u03C5"},save:"\u0391\u03C0\u03BF\u03B8\u03AE\u03BA\u03B5\u03C5\u03C3\u03B7",cancel:"\u0386\u03BA\u03C5\u03C1\u03BF",edit:"\u0391\u03BB\u03BB\u03B1\u03B3\u03AE",add:"\u03A0\u03C1\u03BF\u03C3\u03B8\u03AE\u03BA\u03B7",choose:"\u0394\u03B9\u03B1\u03BB\u03AD\u03BE\u03C4\u03B5\u2026",remove:"\u0391\u03C6\u03B1\u03AF\u03C1\u03B5\u03C3\u03B7",delete:"\u0394\u03B9\u03B1\u03B3\u03C1\u03B1\u03C6\u03AE",forGood:"\u039D\u03B1 \u03B4\u03B9\u03B1\u03B3\u03C1\u03B1\u03C6\u03B5\u03AF \u03BF\u03C1\u03B9\u03C3\u03C4\u03B9\u03BA\u03AC;",yesDelete:"\u039D\u03B1\u03B9, \u03B4\u03B9\u03B1\u03B3\u03C1\u03B1\u03C6\u03AE",more:"\u03A0\u03B5\u03C1\u03B9\u03C3\u03C3\u03CC\u03C4\u03B5\u03C1\u03B1"}})});var tc,M,ae=u(()=>{"use strict";y();T();D();ie();I();ko();Fe();Oo();tc=30,M=class extends Q{constructor(){super(...arguments);this.preview=!1;this.changes=0;this.busy=!1}get care(){return Se(this.hass)}get own(){return this.circle.role==="self"&&!this.preview}get mayEdit(){return this.own||this.circle.role==="carer"}room(e){return Nt(e,this.household,this.hass)}about(e,s={}){return{type:`homesense/${e}`,resident_id:this.circle.id,...s}}watch(e){return new b(this,e,{after:()=>[this.changes,this.circle.agreed,this.circle.awaiting_agreement],fresh:()=>tc})}change(e,s){this.changing(async()=>{let n=await this.hass.connection.sendMessagePromise(e);s?.(n)})}async changing(e){if(!this.busy){[this.busy,this.failure]=[!0,void 0];try{await e(),this.dispatchEvent(new Event("care-changed",{bubbles:!0}))}catch(s){this.failure=s}this.busy=!1,this.requestUpdate()}}kept(e){return this.unsaved.get(`${this.circle.id} ${e}`)}keep(e,s){this.unsaved.set(`${this.circle.id} ${e}`,s),this.requestUpdate()}ask(e){this.asking=e,this.focusOn(e?"[role=alertdialog] button":"h3")}question(e,s,n,r){if(this.asking!==e)return h;let i=()=>{this.ask(void 0)},a=()=>{this.change(r,i)};return l`<div class="panel warn stack" role="alertdialog" aria-labelledby="question">
      <p id="question">${s}</p>
      <div class="wrap">
        <button @click=${i}>${this.care.cancel}</button><button class="danger" @click=${a}>${n}</button>
      </div>
    </div>`}deleteButton(e,s,n=this.care.delete){return l`<button class="quiet" aria-label="${n}: ${s}" @click=${()=>{this.ask(e)}}>${n}</button>`}deleting(e,s,n=this.care.forGood){return this.question(e,n,this.care.yesDelete,s)}addButton(e,s){return l`<div><button class="add" @click=${s}>${v("plus")}${e}</button></div>`}section(e,s,n,r=h){return l`<section class="stack" aria-labelledby="title">
      <div>
        <div class="wrap heading">
          <h3 id="title" tabindex="-1">${e}</h3>
          ${r}
        </div>
        ${s?l`<small>${s}</small>`:h}
      </div>
      ${n} ${this.trouble()}
    </section>`}list(e,s,n){return e.length?l`<ul class="items" role="list">
      ${e.map(r=>l`<li class="stack">${n(r)}</li>`)}
    </ul>`:s?l`<p class="soft">${s}</p>`:h}};M.styles=Z,g([_({attribute:!1})],M.prototype,"circle",2),g([_({attribute:!1})],M.prototype,"preview",2),g([_({attribute:!1})],M.prototype,"changes",2),g([_({attribute:!1})],M.prototype,"unsaved",2),g([w()],M.prototype,"asking",2)});var Bi,sc,Zt,Vi=u(()=>{"use strict";y();T();ae();Fe();En();_o();Bi=10,sc=1e3,Zt=class extends M{constructor(){super(...arguments);this.shown=Bi;this.alerts=this.watch(()=>({type:"homesense/care/alerts",limit:sc}))}render(){let[e,{answer:s,failure:n}]=[ue(this.hass),this.alerts];if(!s)return this.section(e.earlier,"",this.pending(n));let r=s.alerts.filter(a=>a.residents.includes(this.circle.id)&&["acknowledged","declined"].includes(a.state)),i=a=>l`<p><b>${Ao(a,this.hass)}</b><small>${To(a,this.household,this.hass)}</small></p>
        ${Eo(a)}<small>${Os(a,this.hass)}</small>`;return this.section(e.earlier,this.circle.share_words?e.withWords:e.withoutWords,[this.list(r.slice(0,this.shown),e.none,i),r.length>this.shown?l`<div><button @click=${()=>this.shown+=Bi}>${this.care.more}</button></div>`:h])}};Zt.styles=[Z,So],g([w()],Zt.prototype,"shown",2)});var Gi,Yi=u(()=>{"use strict";Gi={waiting:(t,o)=>`${t}: \u03AD\u03C7\u03B5\u03B9 \u03C0\u03AD\u03BD\u03C4\u03B5 \u03BB\u03B5\u03C0\u03C4\u03AC \u03BD\u03B1 \u03C0\u03B5\u03B9 \xAB${o}, \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03CE\xBB \u03BA\u03BF\u03BD\u03C4\u03AC \u03C3\u03B5 \u03AD\u03BD\u03B1\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC.`,care:{title:"\u0397 \u03C6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1 \u03BC\u03BF\u03C5",guardian:"\u0391\u03C5\u03C4\u03AD\u03C2 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03BF\u03B9 \u03B4\u03B9\u03BA\u03AD\u03C2 \u03C4\u03BF\u03C5 \u03AE \u03B4\u03B9\u03BA\u03AD\u03C2 \u03C4\u03B7\u03C2 \u03B5\u03C0\u03B9\u03BB\u03BF\u03B3\u03AD\u03C2. \u039C\u03B9\u03B1 \u03B5\u03C0\u03B9\u03BB\u03BF\u03B3\u03AE \u03C4\u03B7\u03BD \u03BA\u03BB\u03B5\u03AF\u03BD\u03B5\u03C4\u03B5 \u03B1\u03BC\u03AD\u03C3\u03C9\u03C2. \u0393\u03B9\u03B1 \u03BD\u03B1 \u03B1\u03BD\u03BF\u03AF\u03BE\u03B5\u03B9, \u03C0\u03C1\u03AD\u03C0\u03B5\u03B9 \u03BD\u03B1 \u03C4\u03BF \u03C0\u03B5\u03B9 \u03C4\u03BF \u03AF\u03B4\u03B9\u03BF \u03C4\u03BF \u03AC\u03C4\u03BF\u03BC\u03BF.",name:"\u03A3\u03C5\u03BC\u03C6\u03C9\u03BD\u03CE \u03C3\u03C4\u03B7 \u03C6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1",help:"\u03A4\u03BF HomeSense \u03B1\u03BA\u03BF\u03CD\u03B5\u03B9 \u03B3\u03B9\u03B1 \u03BA\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03B2\u03BF\u03AE\u03B8\u03B5\u03B9\u03B1\u03C2 \u03BA\u03B1\u03B9 \u03C3\u03B7\u03BC\u03B5\u03B9\u03CE\u03BD\u03B5\u03B9 \u03C4\u03B7 \u03C1\u03BF\u03C5\u03C4\u03AF\u03BD\u03B1 \u03BC\u03BF\u03C5. \u039F\u03B9 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AD\u03C2 \u03BA\u03B1\u03B9 \u03BF\u03B9 \u03C0\u03B1\u03C1\u03B1\u03C4\u03B7\u03C1\u03B7\u03C4\u03AD\u03C2 \u03BC\u03BF\u03C5 \u03B2\u03BB\u03AD\u03C0\u03BF\u03C5\u03BD \u03B5\u03B9\u03B4\u03BF\u03C0\u03BF\u03B9\u03AE\u03C3\u03B5\u03B9\u03C2, \u03C4\u03AC\u03C3\u03B5\u03B9\u03C2, \u03C4\u03BF \u03C0\u03C1\u03BF\u03C6\u03AF\u03BB \u03BC\u03BF\u03C5 \u03BA\u03B1\u03B9 \u03C4\u03B7 \u03C3\u03CD\u03BD\u03BF\u03C8\u03B7 \u03C4\u03B7\u03C2 \u03B7\u03BC\u03AD\u03C1\u03B1\u03C2 \u03BC\u03BF\u03C5.",stop:{question:"\u039D\u03B1 \u03C3\u03C4\u03B1\u03BC\u03B1\u03C4\u03AE\u03C3\u03B5\u03B9 \u03B7 \u03C6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1; \u039F\u03B9 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AD\u03C2 \u03B4\u03B5\u03BD \u03B8\u03B1 \u03B5\u03B9\u03B4\u03BF\u03C0\u03BF\u03B9\u03BF\u03CD\u03BD\u03C4\u03B1\u03B9 \u03C0\u03B9\u03B1 \u03BA\u03B1\u03B9 \u03B4\u03B5\u03BD \u03B8\u03B1 \u03B2\u03BB\u03AD\u03C0\u03BF\u03C5\u03BD \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1.",yes:"\u0394\u03B9\u03B1\u03BA\u03BF\u03C0\u03AE \u03C6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1\u03C2"},enrol:"\u0397 \u03C6\u03C9\u03BD\u03AE \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03BA\u03B1\u03C4\u03B1\u03C7\u03C9\u03C1\u03B9\u03C3\u03C4\u03B5\u03AF, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03C4\u03BF HomeSense \u03B4\u03B5\u03BD \u03C4\u03B7\u03BD \u03BE\u03B5\u03C7\u03C9\u03C1\u03AF\u03B6\u03B5\u03B9. \u039A\u03B1\u03C4\u03B1\u03C7\u03C9\u03C1\u03AF\u03C3\u03C4\u03B5 \u03C4\u03B7\u03BD \u03C3\u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \u0395\u03B3\u03CE."},carers:{title:"\u03A6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AD\u03C2 \u03BA\u03B1\u03B9 \u03C0\u03B1\u03C1\u03B1\u03C4\u03B7\u03C1\u03B7\u03C4\u03AD\u03C2",help:"\u03A3\u03B5 \u03AD\u03BA\u03C4\u03B1\u03BA\u03C4\u03B7 \u03B1\u03BD\u03AC\u03B3\u03BA\u03B7, \u03BF\u03B9 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AD\u03C2 \u03B5\u03B9\u03B4\u03BF\u03C0\u03BF\u03B9\u03BF\u03CD\u03BD\u03C4\u03B1\u03B9 \u03BC\u03B5 \u03B1\u03C5\u03C4\u03AE \u03C4\u03B7 \u03C3\u03B5\u03B9\u03C1\u03AC, \u03B1\u03BD\u03AC \u03BB\u03B5\u03C0\u03C4\u03CC. \u039F\u03B9 \u03C0\u03B1\u03C1\u03B1\u03C4\u03B7\u03C1\u03B7\u03C4\u03AD\u03C2 \u03BC\u03CC\u03BD\u03BF \u03B2\u03BB\u03AD\u03C0\u03BF\u03C5\u03BD.",roles:{carer:"\u03A6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AE\u03C2",viewer:"\u03A0\u03B1\u03C1\u03B1\u03C4\u03B7\u03C1\u03B7\u03C4\u03AE\u03C2"},isChosen:"\u03A6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AE\u03C2, \u03C0\u03BF\u03C5 \u03BC\u03B1\u03B8\u03B1\u03AF\u03BD\u03B5\u03B9 \u03BA\u03B1\u03B9 \u03CC\u03C3\u03B1 \u03B4\u03B5\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03AD\u03BA\u03C4\u03B1\u03BA\u03C4\u03B1",nobody:"\u0394\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AE\u03C2, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03C3\u03B5 \u03AD\u03BA\u03C4\u03B1\u03BA\u03C4\u03B7 \u03B1\u03BD\u03AC\u03B3\u03BA\u03B7 \u03B5\u03B9\u03B4\u03BF\u03C0\u03BF\u03B9\u03B5\u03AF\u03C4\u03B1\u03B9 \u03CC\u03BB\u03BF \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9.",add:"\u03A0\u03C1\u03BF\u03C3\u03B8\u03AE\u03BA\u03B7 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AE",needLogin:"\u0393\u03B9\u03B1 \u03BD\u03B1 \u03C0\u03C1\u03BF\u03C3\u03C4\u03B5\u03B8\u03B5\u03AF \u03AC\u03BB\u03BB\u03BF\u03C2, \u03C0\u03C1\u03AD\u03C0\u03B5\u03B9 \u03C0\u03C1\u03CE\u03C4\u03B1 \u03AD\u03BD\u03B1\u03C2 \u03B4\u03B9\u03B1\u03C7\u03B5\u03B9\u03C1\u03B9\u03C3\u03C4\u03AE\u03C2 \u03BD\u03B1 \u03C4\u03BF\u03BD \u03BA\u03AC\u03BD\u03B5\u03B9 \u03AC\u03C4\u03BF\u03BC\u03BF \u03BC\u03B5 \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC \u03C3\u03C4\u03BF Home Assistant.",earlier:t=>`\u039D\u03B1 \u03B5\u03B9\u03B4\u03BF\u03C0\u03BF\u03B9\u03B5\u03AF\u03C4\u03B1\u03B9 \u03BD\u03C9\u03C1\u03AF\u03C4\u03B5\u03C1\u03B1: ${t}`,roleOf:t=>`\u03A1\u03CC\u03BB\u03BF\u03C2: ${t}`,chosen:"\u03A0\u03BF\u03B9\u03BF\u03C2 \u03BC\u03B1\u03B8\u03B1\u03AF\u03BD\u03B5\u03B9 \u03CC\u03C3\u03B1 \u03B4\u03B5\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03AD\u03BA\u03C4\u03B1\u03BA\u03C4\u03B1"},sharing:{title:"\u03A4\u03B9 \u03AC\u03BB\u03BB\u03BF \u03BC\u03BF\u03B9\u03C1\u03AC\u03B6\u03BF\u03BC\u03B1\u03B9",help:"\u039F\u03B9 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AD\u03C2 \u03B4\u03B5\u03BD \u03B2\u03BB\u03AD\u03C0\u03BF\u03C5\u03BD \u03C0\u03BF\u03C4\u03AD \u03B1\u03BD\u03B1\u03BC\u03BD\u03AE\u03C3\u03B5\u03B9\u03C2, \u03C0\u03C1\u03AC\u03B3\u03BC\u03B1\u03C4\u03B1, \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2 \u03AE \u03CC\u03C3\u03B1 \u03C3\u03B7\u03BC\u03B5\u03AF\u03C9\u03C3\u03B1\u03BD \u03BF\u03B9 \u03BA\u03AC\u03BC\u03B5\u03C1\u03B5\u03C2.",words:{name:"\u03A4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03BC\u03BF\u03C5 \u03C3\u03B5 \u03BC\u03B9\u03B1 \u03B5\u03B9\u03B4\u03BF\u03C0\u03BF\u03AF\u03B7\u03C3\u03B7",help:"\u039F\u03B9 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AD\u03C2 \u03BC\u03BF\u03C5 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03B4\u03B9\u03B1\u03B2\u03AC\u03C3\u03BF\u03C5\u03BD \u03C4\u03B9 \u03B5\u03AF\u03C0\u03B1, \u03BC\u03CC\u03BD\u03BF \u03C3\u03B5 \u03B1\u03C5\u03C4\u03AE \u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1."},reminders:{name:"\u039F\u03B9 \u03B4\u03B9\u03BA\u03AD\u03C2 \u03BC\u03BF\u03C5 \u03C5\u03C0\u03B5\u03BD\u03B8\u03C5\u03BC\u03AF\u03C3\u03B5\u03B9\u03C2",help:"\u03A4\u03B9\u03C2 \u03B2\u03BB\u03AD\u03C0\u03BF\u03C5\u03BD \u03BA\u03B1\u03B9 \u03BF\u03B9 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AD\u03C2 \u03BC\u03BF\u03C5, \u03B5\u03BA\u03C4\u03CC\u03C2 \u03B1\u03C0\u03CC \u03C4\u03B9\u03C2 \u03B9\u03B4\u03B9\u03C9\u03C4\u03B9\u03BA\u03AD\u03C2."},todo:{name:"\u039F\u03B9 \u03C5\u03C0\u03B5\u03BD\u03B8\u03C5\u03BC\u03AF\u03C3\u03B5\u03B9\u03C2 \u03BC\u03BF\u03C5 \u03C9\u03C2 \u03BB\u03AF\u03C3\u03C4\u03B1 \u03B5\u03C1\u03B3\u03B1\u03C3\u03B9\u03CE\u03BD",help:"\u03A4\u03B7 \u03B4\u03B9\u03B1\u03B2\u03AC\u03B6\u03B5\u03B9 \u03BA\u03AC\u03B8\u03B5 \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC\u03C2 \u03C4\u03BF\u03C5 Home Assistant. \u039F\u03B9 \u03B9\u03B4\u03B9\u03C9\u03C4\u03B9\u03BA\u03AD\u03C2 \u03BC\u03AD\u03BD\u03BF\u03C5\u03BD \u03AD\u03BE\u03C9.",question:"\u038C\u03C0\u03BF\u03B9\u03BF\u03C2 \u03C3\u03C5\u03BD\u03B4\u03AD\u03B5\u03C4\u03B1\u03B9 \u03C3\u03C4\u03BF Home Assistant \u03B8\u03B1 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03B4\u03B9\u03B1\u03B2\u03AC\u03B6\u03B5\u03B9 \u03B1\u03C5\u03C4\u03AD\u03C2 \u03C4\u03B9\u03C2 \u03C5\u03C0\u03B5\u03BD\u03B8\u03C5\u03BC\u03AF\u03C3\u03B5\u03B9\u03C2, \u03BC\u03B1\u03B6\u03AF \u03BA\u03B1\u03B9 \u03C4\u03B1 \u03C6\u03AC\u03C1\u03BC\u03B1\u03BA\u03B1. \u039D\u03B1 \u03B5\u03BC\u03C6\u03B1\u03BD\u03AF\u03B6\u03BF\u03BD\u03C4\u03B1\u03B9;",yes:"\u039D\u03B1 \u03C4\u03B9\u03C2 \u03B2\u03BB\u03AD\u03C0\u03BF\u03C5\u03BD \u03CC\u03BB\u03BF\u03B9"}},speech:{title:"\u03A6\u03C9\u03BD\u03B1\u03C7\u03C4\u03AC \u03BA\u03B1\u03B9 \u03C3\u03C4\u03BF \u03C4\u03B7\u03BB\u03AD\u03C6\u03C9\u03BD\u03BF",cloud_speech:{name:"\u03A4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03BC\u03BF\u03C5 \u03C3\u03C4\u03B7 \u03C3\u03CD\u03BD\u03B8\u03B5\u03C3\u03B7 \u03BF\u03BC\u03B9\u03BB\u03AF\u03B1\u03C2",help:"\u03A5\u03C0\u03B5\u03BD\u03B8\u03C5\u03BC\u03AF\u03C3\u03B5\u03B9\u03C2, \u03B1\u03BD\u03B1\u03BC\u03BD\u03AE\u03C3\u03B5\u03B9\u03C2, \u03B7 \u03C3\u03C5\u03BD\u03C4\u03C1\u03BF\u03C6\u03B9\u03AC \u03BA\u03B1\u03B9 \u03C4\u03B1 \u03BC\u03B7\u03BD\u03CD\u03BC\u03B1\u03C4\u03AC \u03BC\u03BF\u03C5 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03B5\u03BA\u03C6\u03C9\u03BD\u03BF\u03CD\u03BD\u03C4\u03B1\u03B9. \u0397 \u03C3\u03CD\u03BD\u03B8\u03B5\u03C3\u03B7 \u03BF\u03BC\u03B9\u03BB\u03AF\u03B1\u03C2 \u03C4\u03BF\u03C5 Home Assistant \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C5\u03C0\u03B7\u03C1\u03B5\u03C3\u03AF\u03B1 cloud."},cloud_phone:{name:"\u03A4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03BC\u03BF\u03C5 \u03C3\u03B5 \u03C4\u03B7\u03BB\u03AD\u03C6\u03C9\u03BD\u03BF",help:"\u03A4\u03BF \u03BA\u03B5\u03AF\u03BC\u03B5\u03BD\u03BF \u03BC\u03B9\u03B1\u03C2 \u03C5\u03C0\u03B5\u03BD\u03B8\u03CD\u03BC\u03B9\u03C3\u03B7\u03C2, \u03C4\u03B1 \u03BC\u03B7\u03BD\u03CD\u03BC\u03B1\u03C4\u03AC \u03BC\u03BF\u03C5, \u03BA\u03B1\u03B9 \u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03BA\u03B1\u03B9 \u03B7 \u03CE\u03C1\u03B1 \u03BC\u03B9\u03B1\u03C2 \u03B5\u03B9\u03B4\u03BF\u03C0\u03BF\u03AF\u03B7\u03C3\u03B7\u03C2 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03C0\u03AC\u03BD\u03B5 \u03C3\u03B5 \u03C4\u03B7\u03BB\u03AD\u03C6\u03C9\u03BD\u03BF, \u03AF\u03C3\u03C9\u03C2 \u03BC\u03AD\u03C3\u03C9 \u03C5\u03C0\u03B7\u03C1\u03B5\u03C3\u03AF\u03B1\u03C2 cloud."}},pause:{title:"\u03A3\u03C4\u03B7 \u03B4\u03B9\u03AC\u03C1\u03BA\u03B5\u03B9\u03B1 \u03BC\u03B9\u03B1\u03C2 \u03C0\u03B1\u03CD\u03C3\u03B7\u03C2",name:"\u039D\u03B1 \u03B1\u03BA\u03BF\u03CD\u03B5\u03B9 \u03B3\u03B9\u03B1 \u03B2\u03BF\u03AE\u03B8\u03B5\u03B9\u03B1",help:"\u0397 \u03C0\u03B1\u03CD\u03C3\u03B7 \u03B1\u03C6\u03AE\u03BD\u03B5\u03B9 \u03C4\u03B1 \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03B1 \u03B1\u03BD\u03BF\u03B9\u03C7\u03C4\u03AC \u03B3\u03B9\u03B1 \u03AD\u03BA\u03C4\u03B1\u03BA\u03C4\u03B5\u03C2 \u03B1\u03BD\u03AC\u03B3\u03BA\u03B5\u03C2, \u03C3\u03C5\u03BD\u03B1\u03B3\u03B5\u03C1\u03BC\u03BF\u03CD\u03C2 \u03BA\u03B1\u03B9 \u03B3\u03B4\u03BF\u03CD\u03C0\u03BF\u03C5\u03C2. \u03A4\u03AF\u03C0\u03BF\u03C4\u03B5 \u03AC\u03BB\u03BB\u03BF \u03B4\u03B5\u03BD \u03BC\u03B5\u03C4\u03C1\u03AC.",on:"\u03A3\u03C5\u03BC\u03C6\u03CE\u03BD\u03B7\u03C3\u03B1\u03BD \u03CC\u03BB\u03BF\u03B9, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03C3\u03C4\u03B7\u03BD \u03C0\u03B1\u03CD\u03C3\u03B7 \u03C3\u03C5\u03BD\u03B5\u03C7\u03AF\u03B6\u03B5\u03B9 \u03BD\u03B1 \u03B1\u03BA\u03BF\u03CD\u03B5\u03B9 \u03B3\u03B9\u03B1 \u03B2\u03BF\u03AE\u03B8\u03B5\u03B9\u03B1.",off:(t,o)=>`\u03A3\u03C5\u03BC\u03C6\u03C9\u03BD\u03BF\u03CD\u03BD: ${t} \u03B1\u03C0\u03CC ${o}. \u039C\u03AD\u03C7\u03C1\u03B9 \u03BD\u03B1 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03BF\u03C5\u03BD \u03CC\u03BB\u03BF\u03B9, \u03B7 \u03C0\u03B1\u03CD\u03C3\u03B7 \u03BA\u03BB\u03B5\u03AF\u03BD\u03B5\u03B9 \u03C4\u03B1 \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03B1.`},companion:{title:"\u0397 \u03C3\u03C5\u03BD\u03C4\u03C1\u03BF\u03C6\u03B9\u03AC",help:t=>`\u0388\u03BD\u03B1\u03C2 \u03C5\u03C0\u03BF\u03BB\u03BF\u03B3\u03B9\u03C3\u03C4\u03AE\u03C2 \u03B3\u03B9\u03B1 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1. \u03A0\u03B5\u03AF\u03C4\u03B5 \xAB${t}, \u03B1\u03C2 \u03BC\u03B9\u03BB\u03AE\u03C3\u03BF\u03C5\u03BC\u03B5\xBB.`,noOllama:"\u03A7\u03C1\u03B5\u03B9\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 Ollama, \u03C0\u03BF\u03C5 \u03C4\u03BF \u03BF\u03C1\u03AF\u03B6\u03B5\u03B9 \u03AD\u03BD\u03B1\u03C2 \u03B4\u03B9\u03B1\u03C7\u03B5\u03B9\u03C1\u03B9\u03C3\u03C4\u03AE\u03C2 \u03C3\u03C4\u03B9\u03C2 \u03B5\u03C0\u03B9\u03BB\u03BF\u03B3\u03AD\u03C2 \u03C4\u03BF\u03C5 HomeSense.",names:{ollama:"\u039A\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1 \u03BC\u03B5 \u03C4\u03B7 \u03C3\u03C5\u03BD\u03C4\u03C1\u03BF\u03C6\u03B9\u03AC",assist:"\u039A\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1 \u03C3\u03C4\u03BF Assist",share_drafts:"\u039F\u03B9 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AD\u03C2 \u03B4\u03B9\u03B1\u03B2\u03AC\u03B6\u03BF\u03C5\u03BD \u03C4\u03B1 \u03C0\u03C1\u03BF\u03C3\u03C7\u03AD\u03B4\u03B9\u03B1",illustrator:"\u0395\u03B9\u03BA\u03CC\u03BD\u03B5\u03C2 \u03B3\u03B9\u03B1 \u03C4\u03B9\u03C2 \u03B1\u03BD\u03B1\u03BC\u03BD\u03AE\u03C3\u03B5\u03B9\u03C2 \u03BC\u03BF\u03C5"},ollama:t=>`\u038C\u03C3\u03B1 \u03C4\u03B7\u03C2 \u03BB\u03AD\u03C9, \u03BF\u03B9 \u03B1\u03BD\u03B1\u03BC\u03BD\u03AE\u03C3\u03B5\u03B9\u03C2 \u03BA\u03B1\u03B9 \u03C4\u03BF \u03C0\u03C1\u03BF\u03C6\u03AF\u03BB \u03BC\u03BF\u03C5 \u03C0\u03B7\u03B3\u03B1\u03AF\u03BD\u03BF\u03C5\u03BD \u03C3\u03C4\u03BF ${t}.`,assist:"\u039F\u03B9 \u03B4\u03B9\u03B1\u03C7\u03B5\u03B9\u03C1\u03B9\u03C3\u03C4\u03AD\u03C2 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03B4\u03B9\u03B1\u03B2\u03AC\u03C3\u03BF\u03C5\u03BD \u03C4\u03B1 \u03B1\u03C1\u03C7\u03B5\u03AF\u03B1 \u03C4\u03BF\u03C5 Assist, \u03BA\u03B1\u03B9 \u03BF\u03B9 \u03C5\u03C0\u03B7\u03C1\u03B5\u03C3\u03AF\u03B5\u03C2 \u03BF\u03BC\u03B9\u03BB\u03AF\u03B1\u03C2 \u03C4\u03BF\u03C5 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03C4\u03BF cloud.",drafts:"\u0388\u03BD\u03B1 \u03C0\u03C1\u03BF\u03C3\u03C7\u03AD\u03B4\u03B9\u03BF \u03B3\u03B9\u03B1 \u03C4\u03B7 \u03B2\u03B9\u03BF\u03B3\u03C1\u03B1\u03C6\u03AF\u03B1 \u03BC\u03BF\u03C5 \u03C4\u03BF\u03CD\u03C2 \u03BB\u03AD\u03B5\u03B9 \u03BA\u03AC\u03C4\u03B9 \u03B1\u03C0\u03CC \u03BC\u03B9\u03B1 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1.",illustrator:t=>`\u039B\u03AF\u03B3\u03B5\u03C2 \u03BB\u03AD\u03BE\u03B5\u03B9\u03C2, \u03C7\u03C9\u03C1\u03AF\u03C2 \u03BF\u03BD\u03CC\u03BC\u03B1\u03C4\u03B1, \u03C0\u03B7\u03B3\u03B1\u03AF\u03BD\u03BF\u03C5\u03BD \u03C3\u03C4\u03BF ${t}. \u039C\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C5\u03C0\u03B7\u03C1\u03B5\u03C3\u03AF\u03B1 cloud, \u03BA\u03B1\u03B9 \u03C4\u03B9\u03C2 \u03B2\u03BB\u03AD\u03C0\u03BF\u03C5\u03BD \u03BF\u03B9 \u03B4\u03B9\u03B1\u03C7\u03B5\u03B9\u03C1\u03B9\u03C3\u03C4\u03AD\u03C2.`},cameras:{title:"\u039A\u03AC\u03BC\u03B5\u03C1\u03B5\u03C2",help:"\u039C\u03B9\u03B1 \u03BA\u03AC\u03BC\u03B5\u03C1\u03B1 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03C3\u03B7\u03BC\u03B5\u03B9\u03CE\u03BD\u03B5\u03B9 \u03C0\u03BF\u03CD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C4\u03B1 \u03C0\u03C1\u03AC\u03B3\u03BC\u03B1\u03C4\u03B1, \u03B1\u03BD \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03BF\u03CD\u03BD \u03CC\u03BB\u03BF\u03B9 \u03BF\u03B9 \u03AD\u03BD\u03BF\u03B9\u03BA\u03BF\u03B9. \u0394\u03B5\u03BD \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03B5\u03C4\u03B1\u03B9 \u03BA\u03B1\u03BC\u03AF\u03B1 \u03B5\u03B9\u03BA\u03CC\u03BD\u03B1.",none:"\u0394\u03B5\u03BD \u03C7\u03C1\u03B7\u03C3\u03B9\u03BC\u03BF\u03C0\u03BF\u03B9\u03B5\u03AF\u03C4\u03B1\u03B9 \u03BA\u03AC\u03BC\u03B5\u03C1\u03B1.",add:"\u03A0\u03C1\u03BF\u03C3\u03B8\u03AE\u03BA\u03B7 \u03BA\u03AC\u03BC\u03B5\u03C1\u03B1\u03C2",agree:t=>`\u03A3\u03C5\u03BC\u03C6\u03C9\u03BD\u03CE: ${t}`,goes:(t,o)=>`\u039F\u03B9 \u03B5\u03B9\u03BA\u03CC\u03BD\u03B5\u03C2 \u03C4\u03B7\u03C2 \u03C0\u03B7\u03B3\u03B1\u03AF\u03BD\u03BF\u03C5\u03BD \u03C3\u03C4\u03BF ${t}, \u03C3\u03C4\u03B7 \u03B4\u03B9\u03B5\u03CD\u03B8\u03C5\u03BD\u03C3\u03B7 ${o}.`,status:{on:"\u03A3\u03B5 \u03C7\u03C1\u03AE\u03C3\u03B7",no_ollama:"\u0394\u03B5\u03BD \u03C7\u03C1\u03B7\u03C3\u03B9\u03BC\u03BF\u03C0\u03BF\u03B9\u03B5\u03AF\u03C4\u03B1\u03B9 \u03BA\u03B1\u03BC\u03AF\u03B1, \u03B3\u03B9\u03B1\u03C4\u03AF \u03B4\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 Ollama.",not_agreed:"\u0394\u03B5\u03BD \u03AD\u03C7\u03BF\u03C5\u03BD \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B5\u03B9 \u03CC\u03BB\u03BF\u03B9",someone_declined:"\u039A\u03BB\u03B5\u03B9\u03C3\u03C4\u03AE, \u03B3\u03B9\u03B1\u03C4\u03AF \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2 \u03B5\u03B4\u03CE \u03C0\u03C1\u03AD\u03C0\u03B5\u03B9 \u03BD\u03B1 \u03B1\u03B3\u03BD\u03BF\u03B5\u03AF\u03C4\u03B1\u03B9",room_not_full:"\u039A\u03BB\u03B5\u03B9\u03C3\u03C4\u03AE, \u03B3\u03B9\u03B1\u03C4\u03AF \u03B7 \u03BB\u03B5\u03B9\u03C4\u03BF\u03C5\u03C1\u03B3\u03AF\u03B1 \u03C4\u03BF\u03C5 \u03B4\u03C9\u03BC\u03B1\u03C4\u03AF\u03BF\u03C5 \u03B4\u03B5\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03A0\u03BB\u03AE\u03C1\u03B7\u03C2",paused:"\u03A3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7"}}}});var Ki,Qi=u(()=>{"use strict";Ki={waiting:(t,o)=>`${t} has five minutes to say \u201C${o}, I agree\u201D near a sentinel.`,care:{title:"Being looked after",guardian:"These are their choices. You can turn one off at once. Turning one on takes their own spoken word.",name:"I agree to care",help:"HomeSense listens for calls for help, and notes my routine. My carers and viewers see my alerts, trends, profile and the outline of my day.",stop:{question:"Stop care? Your carers will no longer be alerted, and will see nothing.",yes:"Stop care"},enrol:"The voice is not enrolled yet, so HomeSense cannot tell it from others. Enrol it in the Me card."},carers:{title:"Carers and viewers",help:"In an emergency, carers are alerted in this order, a minute apart. Viewers can only look.",roles:{carer:"Carer",viewer:"Viewer"},isChosen:"Carer, who also hears of what is no emergency",nobody:"There is no carer, so an emergency alerts the whole household.",add:"Add a carer",needLogin:"To add someone else, an administrator first makes them a person with a login in Home Assistant.",earlier:t=>`Alert ${t} earlier`,roleOf:t=>`Role of ${t}`,chosen:"Who hears of what is no emergency"},sharing:{title:"What else is shared",help:"Carers never see memories, things, talks or what cameras noted.",words:{name:"My words in an alert",help:"My carers may read what I said, in this card only."},reminders:{name:"My own reminders",help:"My carers see them too, except the private ones."},todo:{name:"My reminders as a to-do list",help:"Every login in Home Assistant can read it. Private ones are left out.",question:"Everyone who can log in to Home Assistant will be able to read these reminders, medicines included. Show them?",yes:"Show them to every login"}},speech:{title:"Aloud and on the phone",cloud_speech:{name:"My words to text-to-speech",help:"Reminders, memories, the companion and my messages can be spoken. Home Assistant\u2019s text-to-speech may be a cloud service."},cloud_phone:{name:"My words to a phone",help:"A reminder\u2019s words, my messages, and an alert\u2019s room and time may go to a phone. Notifications may pass through a cloud service."}},pause:{title:"During a pause",name:"Keep listening for help",help:"A pause leaves the microphones on for emergencies, alarms and crashes. Nothing else counts.",on:"Everyone has agreed, so a pause keeps listening for help.",off:(t,o)=>`${t} of ${o} have agreed. Until all do, a pause turns the microphones off.`},companion:{title:"The companion",help:t=>`A computer to talk with. Say \u201C${t}, let\u2019s talk\u201D.`,noOllama:"It needs Ollama, which an administrator chooses in HomeSense\u2019s options.",names:{ollama:"Talk with the companion",assist:"Talk in Assist",share_drafts:"Carers may read drafts",illustrator:"Illustrate my memories"},ollama:t=>`What I say to it, my memories and my profile go to ${t}.`,assist:"Administrators can read Assist\u2019s logs, and its speech services may be in the cloud.",drafts:"A draft for my biography tells them something of a talk.",illustrator:t=>`A few words, without names, go to ${t}. It may be a cloud service, and administrators can see them.`},cameras:{title:"Cameras",help:"A camera can note where things lie, once every resident agrees. No picture is kept.",none:"No camera is used.",add:"Add a camera",agree:t=>`I agree to ${t}`,goes:(t,o)=>`Its pictures go to ${t} at ${o}.`,status:{on:"In use",no_ollama:"None is used, as there is no Ollama.",not_agreed:"Not everyone has agreed",someone_declined:"Off, as someone here is to be ignored",room_not_full:"Off, as the room\u2019s mode is not Full",paused:"Paused"}}}});var Ji,Zi=u(()=>{"use strict";V();Yi();Qi();Ji=E(Ki,{el:Gi})});var se,ft=u(()=>{"use strict";y();C();D();ae();Zi();se=class extends M{get words(){return Ji(this.hass)}waits(o){return this.circle.awaiting_agreement.includes(o)}waiting(o){let e=()=>{this.change(o)};return l`<div class="panel warn wrap" role="status">
      ${v("microphone")}
      <p class="grow" style="flex-basis: 160px">
        ${this.words.waiting(this.circle.name,this.household?.settings.name??"")}
      </p>
      <button @click=${e}>${this.care.cancel}</button>
    </div>`}choice({name:o,help:e},{on:s,waits:n},r,i){return[G(o,e,s,a=>{i?this.ask(o):this.change(r(a))}),i?this.question(o,i.question,i.yes,r(!s)):h,n?this.waiting(r(!1)):h]}}});var Ho,Xi=u(()=>{"use strict";y();ft();Ho=class extends se{constructor(){super(...arguments);this.resident=this.watch(()=>this.about("residents/get"))}render(){let[e,{agreed:s},{answer:n,failure:r}]=[this.words.care,this.circle,this.resident];if(!n)return this.section(e.title,"",this.pending(r));let i=n.awaiting_agreement,a=c=>this.about("residents/update",{keep_words_days:i?.keep_words_days??void 0,consents:{...Object.fromEntries(i?.consents.map(p=>[p,!0])??[]),care:c}}),d={on:s,waits:!!i?.consents.includes("care")};return this.section(e.title,this.circle.guardian?e.guardian:"",[this.choice(e,d,a,s?e.stop:void 0),n.enrolled?h:l`<p class="notice">${e.enrol}</p>`])}}});function Ae(t,o,e,s){let n=e.some(([r])=>r===o)?e:[...e,[o,o]];return l`<label class="field"
    >${t}<select aria-label=${t} @change=${Hn(s)}>
      ${n.map(([r,i])=>l`<option value=${r} .selected=${Pe(r===o)}>${i}</option>`)}
    </select></label
  >`}function es(t,o,e,s){let n=Se(s),r=L((i,a)=>{e(i("one")),a.reset()});return l`<form class="wrap" @submit=${r}>
    <label class="field"
      >${t}<select name="one" aria-label=${t} required>
        <option value="">${n.choose}</option>
        ${ge(o,([i])=>i,([i,a])=>l`<option value=${i}>${a}</option>`)}
      </select></label
    >
    <button>${n.add}</button>
  </form>`}function ot(t,o,e=()=>!0){return Object.values(t.states).filter(s=>o.some(n=>s.entity_id.startsWith(`${n}.`))&&e(s)).map(({entity_id:s})=>[s,Be(s,t)]).sort(([,s],[,n])=>s.localeCompare(n,t.locale.language))}var Hn,ze,Xt,Be,ve=u(()=>{"use strict";y();Ss();Et();C();Oo();Hn=t=>o=>{t(o.target.value)},ze=(t,o,e,{type:s,most:n,required:r=!0,hint:i}={})=>l`<label class="field"
    >${t}<input
      type=${s??"text"}
      autocomplete="off"
      maxlength=${n??h}
      placeholder=${i??h}
      ?required=${r}
      .value=${Pe(o)}
      @input=${Hn(e)}
  /></label>`,Xt=(t,o,e,{most:s,required:n=!1,hint:r}={})=>l`<label class="field"
    >${t}<textarea
      rows=${Math.min(10,2+o.split(`
`).length+Math.floor(o.length/60))}
      maxlength=${s??h}
      placeholder=${r??h}
      ?required=${n}
      .value=${Pe(o)}
      @input=${Hn(e)}
    ></textarea>
  </label>`;Be=(t,o)=>o.states[t]?.attributes.friendly_name??t});var Co,ea=u(()=>{"use strict";y();ve();ft();Co=class extends se{constructor(){super(...arguments);this.cameras=this.watch(()=>({type:"homesense/care/cameras"}))}render(){let[e,{answer:s,failure:n}]=[this.words.cameras,this.cameras];if(!s)return this.section(e.title,e.help,this.pending(n));let r=ot(this.hass,["camera"]).filter(([d])=>s.cameras.every(c=>c.entity_id!==d)),i=d=>{this.change(this.about("care/add_camera",{entity_id:d}))},a=this.circle.agreed&&s.ollama&&r.length;return this.section(e.title,e.help,[this.list(s.cameras,s.ollama?e.none:e.status.no_ollama,d=>this.camera(d,s)),a?es(e.add,r,i,this.hass):h])}camera({id:e,name:s,room:n,status:r,agreed:i},{ollama:a}){let[d,c]=[this.words.cameras,!!i[this.circle.id]],p=()=>{this.change({type:"homesense/care/delete_camera",camera_id:e})},m=f=>this.about("care/agree_to_camera",{camera_id:e,agreed:f,url:a?.url});return l`<div class="row">
        <p class="grow"><b>${s}</b><small>${this.room(n)} · ${d.status[r]}</small></p>
        <button class="quiet" aria-label="${this.care.remove}: ${s}" @click=${p}>${this.care.remove}</button>
      </div>
      ${a&&this.choice({name:d.agree(s),help:d.goes(a.model,a.url)},{on:c,waits:!c&&this.waits("camera")},m)}`}}});var oc,Hs,Mo,ta=u(()=>{"use strict";y();C();D();ve();ft();oc=["carer","viewer"],Hs=class extends se{get listed(){return(this.waits("carers")?this.kept("carers"):void 0)??this.circle.carers}get chosen(){let o=this.circle.carers.filter(e=>e.role==="carer");return o.find(e=>e.id===this.circle.chosen)??o[0]}nobody(){return this.circle.agreed&&!this.chosen?l`<p class="notice warn">${v("warning")}${this.words.carers.nobody}</p>`:h}render(){let o=this.words.carers,e=s=>l`<p><b>${s.name}</b><small>${s===this.chosen?o.isChosen:o.roles[s.role]}</small></p>`;return this.section(o.title,o.help,[this.list(this.circle.carers,"",e),this.nobody()])}},Mo=class extends Hs{setting(o){return this.about("care/update",{carers:o.map(({person:e,role:s})=>({person:e,role:s}))})}set(o){this.change(this.setting(o),()=>{this.keep("carers",o)})}render(){let[o,{listed:e,hass:s}]=[this.words.carers,this],n=ot(s,["person"],({entity_id:i,attributes:{user_id:a}})=>!!a&&!(this.own&&a===s.user?.id)&&e.every(d=>d.person!==i)),r=i=>{this.set([...e,{person:i,role:"carer",name:Be(i,s)}])};return this.section(o.title,o.help,[this.list(e,"",i=>this.carer(i)),this.waits("carers")?this.waiting(this.setting(this.circle.carers)):this.nobody(),n.length?es(o.add,n,r,this.hass):l`<small>${o.needLogin}</small>`,this.confidant()])}carer(o){let[e,{listed:s},{name:n,role:r}]=[this.words.carers,this,o],[i,a]=[s.indexOf(o),s.filter(m=>m!==o)],d=()=>{this.set([...a.slice(0,i-1),o,...a.slice(i-1)])},c=()=>{this.set(a)},p=m=>{this.set(s.map(f=>f===o?{...f,role:m}:f))};return l`<div class="row">
        <b class="grow">${i+1}. ${n}</b>
        ${i?l`<button class="round" aria-label=${e.earlier(n)} @click=${d}>${v("up")}</button>`:h}
      </div>
      <div class="heading wrap">
        ${Le(e.roleOf(n),oc.map(m=>[m,e.roles[m]]),r,p)}
        <button class="quiet" aria-label="${this.care.remove}: ${n}" @click=${c}>${this.care.remove}</button>
      </div>`}confidant(){let o=this.circle.carers.filter(e=>e.role==="carer");return o.length<2?h:Ae(this.words.carers.chosen,this.chosen?.id??"",o.map(({id:e,name:s})=>[e,s]),e=>{this.change(this.about("care/update",{chosen:e}))})}}});var Ro,sa=u(()=>{"use strict";y();ve();ft();Ro=class extends se{constructor(){super(...arguments);this.choices=this.watch(()=>this.about("care/companion/get"))}render(){let[e,{answer:s,failure:n}]=[this.words.companion,this.choices];if(!s)return this.section(e.title,"",this.pending(n));let{ollama:r,illustrator:i}=s.offered,a=(d,c,p)=>this.choice({name:e.names[d],help:c},{on:!!s[d],waits:this.waits(`companion_${d}`)},m=>this.about("care/companion/update",{[d]:m?p:p===!0?!1:null}));return this.section(e.title,e.help(this.household?.settings.name??""),[r?a("ollama",e.ollama(r),r):l`<p class="notice">${e.noOllama}</p>`,a("assist",e.assist,!0),r||s.share_drafts?a("share_drafts",e.drafts,!0):h,i?a("illustrator",e.illustrator(Be(i,this.hass)),i):h])}}});var Do,oa=u(()=>{"use strict";y();ft();Do=class extends se{constructor(){super(...arguments);this.pause=this.watch(()=>this.about("care/safety_pause"))}updated(){this.hidden=!this.household?.safety_pause?.needed||!(this.own||this.circle.agreed)}render(){let[e,{answer:s,failure:n}]=[this.words.pause,this.pause];return s?this.section(e.title,"",[this.choice(e,{on:s.agree,waits:s.awaiting_agreement},r=>this.about("care/safety_pause/choose",{agree:r})),l`<p class="notice">${s.on?e.on:e.off(s.agreed,s.needed)}</p>`]):this.section(e.title,"",this.pending(n))}}});var No,na=u(()=>{"use strict";ft();No=class extends se{constructor(){super(...arguments);this.reminders=this.watch(()=>this.about("care/reminders/sharing"))}render(){let[e,{answer:s,failure:n}]=[this.words.sharing,this.reminders],r=i=>this.about("care/reminders/sharing",i);return this.section(e.title,e.help,[this.choice(e.words,{on:this.circle.share_words,waits:this.waits("share_words")},i=>this.about("care/update",{share_words:i})),s?[this.choice(e.reminders,{on:s.share,waits:this.waits("reminders_share")},i=>r({share:i})),this.choice(e.todo,{on:s.todo,waits:this.waits("reminders_todo")},i=>r({todo:i,everyone_can_read:i}),s.todo?void 0:e.todo)]:this.pending(n)])}}});var nc,rc,Io,ra=u(()=>{"use strict";I();ft();nc=["cloud_speech","cloud_phone"],rc=3,Io=class extends se{constructor(){super(...arguments);this.held=new b(this,()=>this.about("voice/get"),{after:()=>this.changes,fresh:e=>e?.waiting?rc:void 0})}render(){let[e,{answer:s,failure:n}]=[this.words.speech,this.held];if(!s)return this.section(e.title,"",this.pending(n));let r=i=>this.choice(e[i],{on:s[i],waits:!!s.waiting?.[i]},a=>this.about("voice/update",{...s.waiting,[i]:a}));return this.section(e.title,"",nc.map(r))}}});var wt,Cn=u(()=>{"use strict";V();wt=E({outline:"The day\u2019s outline",earlier:"Earlier day",later:"Later day",kind:{heard:"Voice heard",out:"Out",cooking:"Cooking",water_use:"Water running",personal_care:"Washing or grooming",media:"Television or music"},nothing:"Nothing was recorded on this day.",notAll:"This is only what was heard since care was agreed to. A blank does not mean that nothing happened.",trends:"Trends",span:"Days shown",active:"Up and about",still:"Still",unknown:"Not known",counts:{low:"Low remarks heard",concerns:"Health worries heard",emergencies:"Emergencies"},learning:(t,o)=>`An unusual stillness is noticed only once the routine is known. ${t} of ${o} days have been seen.`,byDay:"Day by day",columns:["Day","Hours known","Hours about","Low","Worries","Emergencies"]},{el:{outline:"\u03A3\u03CD\u03BD\u03BF\u03C8\u03B7 \u03C4\u03B7\u03C2 \u03B7\u03BC\u03AD\u03C1\u03B1\u03C2",earlier:"\u03A0\u03C1\u03BF\u03B7\u03B3\u03BF\u03CD\u03BC\u03B5\u03BD\u03B7 \u03B7\u03BC\u03AD\u03C1\u03B1",later:"\u0395\u03C0\u03CC\u03BC\u03B5\u03BD\u03B7 \u03B7\u03BC\u03AD\u03C1\u03B1",kind:{heard:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03B7 \u03C6\u03C9\u03BD\u03AE",out:"\u0388\u03BE\u03C9",cooking:"\u039C\u03B1\u03B3\u03B5\u03AF\u03C1\u03B5\u03BC\u03B1",water_use:"\u03A4\u03C1\u03B5\u03C7\u03BF\u03CD\u03BC\u03B5\u03BD\u03BF \u03BD\u03B5\u03C1\u03CC",personal_care:"\u03A0\u03BB\u03CD\u03C3\u03B9\u03BC\u03BF \u03AE \u03C0\u03B5\u03C1\u03B9\u03C0\u03BF\u03AF\u03B7\u03C3\u03B7",media:"\u03A4\u03B7\u03BB\u03B5\u03CC\u03C1\u03B1\u03C3\u03B7 \u03AE \u03BC\u03BF\u03C5\u03C3\u03B9\u03BA\u03AE"},nothing:"\u0394\u03B5\u03BD \u03BA\u03B1\u03C4\u03B1\u03B3\u03C1\u03AC\u03C6\u03B7\u03BA\u03B5 \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1 \u03B1\u03C5\u03C4\u03AE \u03C4\u03B7\u03BD \u03B7\u03BC\u03AD\u03C1\u03B1.",notAll:"\u0391\u03C5\u03C4\u03AC \u03B5\u03AF\u03BD\u03B1\u03B9 \u03BC\u03CC\u03BD\u03BF \u03CC\u03C3\u03B1 \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B1\u03BD \u03B1\u03C6\u03CC\u03C4\u03BF\u03C5 \u03B4\u03CC\u03B8\u03B7\u03BA\u03B5 \u03C3\u03C5\u03B3\u03BA\u03B1\u03C4\u03AC\u03B8\u03B5\u03C3\u03B7 \u03B3\u03B9\u03B1 \u03C6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1. \u0388\u03BD\u03B1 \u03BA\u03B5\u03BD\u03CC \u03B4\u03B5\u03BD \u03C3\u03B7\u03BC\u03B1\u03AF\u03BD\u03B5\u03B9 \u03CC\u03C4\u03B9 \u03B4\u03B5\u03BD \u03AD\u03B3\u03B9\u03BD\u03B5 \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1.",trends:"\u03A4\u03AC\u03C3\u03B5\u03B9\u03C2",span:"\u0397\u03BC\u03AD\u03C1\u03B5\u03C2 \u03C0\u03BF\u03C5 \u03B5\u03BC\u03C6\u03B1\u03BD\u03AF\u03B6\u03BF\u03BD\u03C4\u03B1\u03B9",active:"\u039A\u03AF\u03BD\u03B7\u03C3\u03B7",still:"\u0397\u03C3\u03C5\u03C7\u03AF\u03B1",unknown:"\u0386\u03B3\u03BD\u03C9\u03C3\u03C4\u03BF",counts:{low:"\u03A6\u03C1\u03AC\u03C3\u03B5\u03B9\u03C2 \u03BA\u03B1\u03BA\u03BF\u03BA\u03B5\u03C6\u03B9\u03AC\u03C2",concerns:"\u0391\u03BD\u03B7\u03C3\u03C5\u03C7\u03AF\u03B5\u03C2 \u03B3\u03B9\u03B1 \u03C4\u03B7\u03BD \u03C5\u03B3\u03B5\u03AF\u03B1",emergencies:"\u0388\u03BA\u03C4\u03B1\u03BA\u03C4\u03B5\u03C2 \u03B1\u03BD\u03AC\u03B3\u03BA\u03B5\u03C2"},learning:(t,o)=>`\u0397 \u03B1\u03C3\u03C5\u03BD\u03AE\u03B8\u03B9\u03C3\u03C4\u03B7 \u03B7\u03C3\u03C5\u03C7\u03AF\u03B1 \u03B5\u03BD\u03C4\u03BF\u03C0\u03AF\u03B6\u03B5\u03C4\u03B1\u03B9 \u03BC\u03CC\u03BD\u03BF \u03B1\u03C6\u03BF\u03CD \u03B3\u03AF\u03BD\u03B5\u03B9 \u03B3\u03BD\u03C9\u03C3\u03C4\u03AE \u03B7 \u03C1\u03BF\u03C5\u03C4\u03AF\u03BD\u03B1. \u0397\u03BC\u03AD\u03C1\u03B5\u03C2 \u03C9\u03C2 \u03C4\u03CE\u03C1\u03B1: ${t} \u03B1\u03C0\u03CC ${o}.`,byDay:"\u0397\u03BC\u03AD\u03C1\u03B1 \u03C0\u03C1\u03BF\u03C2 \u03B7\u03BC\u03AD\u03C1\u03B1",columns:["\u0397\u03BC\u03AD\u03C1\u03B1","\u0393\u03BD\u03C9\u03C3\u03C4\u03AD\u03C2 \u03CE\u03C1\u03B5\u03C2","\u038F\u03C1\u03B5\u03C2 \u03BA\u03AF\u03BD\u03B7\u03C3\u03B7\u03C2","\u039A\u03B1\u03BA\u03BF\u03BA\u03B5\u03C6\u03B9\u03AC","\u0391\u03BD\u03B7\u03C3\u03C5\u03C7\u03AF\u03B5\u03C2","\u0388\u03BA\u03C4\u03B1\u03BA\u03C4\u03B1"]}})});var ic,ac,lc,dc,ts,ia=u(()=>{"use strict";y();T();Ue();C();R();K();ae();Fe();Cn();ic=864e5,ac=6,lc=[0,6,12,18],dc=$`
  .strip {
    position: relative;
    height: 36px;
    overflow: hidden;
    border: 1px solid var(--rule);
    border-radius: 8px;
  }
  .strip i {
    position: absolute;
    top: 0;
    bottom: 0;
    min-width: 3px;
  }
  i {
    background: var(--accent);
  }
  i.out {
    background: var(--soft);
    opacity: 0.45;
  }
  i.unheard {
    background: var(--hatch);
  }
  .hours {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    margin-top: 2px;
  }
  .entry i {
    flex: none;
    width: 16px;
    height: 16px;
    border-radius: 4px;
  }
  .span::first-letter {
    text-transform: uppercase;
  }
`,ts=class extends M{constructor(){super(...arguments);this.back=0;this.day=this.watch(()=>this.about("care/day",{date:this.date}))}get date(){return de(Ie(this.hass).slice(0,10),-this.back)}render(){let[e,{answer:s,failure:n}]=[wt(this.hass),this.day],r=we(_s(this.date,this.hass),{label:e.earlier,go:this.back<ac?()=>this.back+=1:void 0},{label:e.later,go:this.back?()=>this.back-=1:void 0});return this.section(e.outline,"",s?.date===this.date?this.outline(s):this.pending(n),r)}outline({date:e,entries:s,unheard:n}){let r=wt(this.hass),a=[...n.map(p=>({...p,kind:"unheard",room:null})),...s].sort((p,m)=>Date.parse(p.start)-Date.parse(m.start)),d=p=>100*(mt(p)-Date.parse(e))/ic,c=({kind:p,start:m,end:f})=>l`<i
        class=${p}
        style=${F({left:`${d(m)}%`,width:`${d(f)-d(m)}%`})}
      ></i>`;return l`<div aria-hidden="true">
        <div class="strip">${a.map(c)}</div>
        <small class="hours">${lc.map(p=>l`<span>${Ot(p,this.hass)}</span>`)}</small>
      </div>
      ${this.list(a,"",p=>this.entry(p))}
      ${s.length?h:l`<p class="soft">${r.nothing}</p>`}<small>${r.notAll}</small>`}entry({kind:e,room:s,start:n,end:r}){let i=[...new Set([n,r].map(d=>ce(d,this.hass)))].join("\u2013"),a=e==="unheard"?A(this.hass).unheard:wt(this.hass).kind[e];return l`<div class="entry row">
      <i class=${e}></i>
      <p class="grow"><b>${a}</b><small>${i}${s?` \xB7 ${this.room(s)}`:""}</small></p>
    </div>`}};ts.styles=[Z,dc],g([w()],ts.prototype,"back",2)});var aa,la,cc,hc,ss,da=u(()=>{"use strict";y();T();Ue();C();R();We();ae();Fe();Cn();aa=[14,30,90],la=["low","concerns","emergencies"],cc=24,hc=$`
  .chart {
    display: flex;
    gap: min(4px, calc(40px / var(--days)));
    height: 130px;
    margin-top: 8px;
  }
  .chart span {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    overflow: hidden;
    border-radius: 4px;
  }
  .chart .gap {
    flex: 1;
  }
  .active {
    background: var(--accent);
  }
  .still {
    background: rgba(70, 140, 200, 0.22);
  }
  .ends {
    display: flex;
    justify-content: space-between;
    margin-top: 2px;
  }
  .key {
    font-size: 0.9em;
  }
  .scrolls {
    overflow-x: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.9em;
    overflow-wrap: normal;
    text-align: end;
  }
  th,
  td {
    padding: 6px 4px;
    border-top: 1px solid var(--rule);
    font-weight: 400;
  }
  tr > :first-child {
    text-align: start;
    white-space: nowrap;
  }
`,ss=class extends M{constructor(){super(...arguments);this.days=aa[0];this.trends=this.watch(()=>this.about("care/trends",{days:this.days}))}render(){let[e,{answer:s,failure:n}]=[wt(this.hass),this.trends],r=aa.map(m=>[m,_e(m,"day",this.hass)]),i=Le(e.span,r,this.days,m=>this.days=m);if(!s)return this.section(e.trends,"",this.pending(n),i);let{days:a,routine:d}=s,c=m=>{let f=a.flatMap(S=>S[m]??[]),x=f.length?B(f.reduce((S,k)=>S+k),this.hass):e.unknown;return l`<div class="row"><span class="grow">${e.counts[m]}</span><b>${x}</b></div>`},p=d.days<d.needs?l`<p class="notice">${e.learning(d.days,d.needs)}</p>`:h;return this.section(e.trends,"",[this.chart(a),this.list(la,"",c),p,this.table(a)],i)}date(e){return e?z(e.day,this.hass,{day:"numeric",month:"short"}):""}chart(e){let s=wt(this.hass),n=(i,a)=>l`<i class=${i} style=${F({height:`${100*a/cc}%`})}></i>`,r=({watched_hours:i,active_hours:a})=>l`<span>${n("active",a??0)}${n("still",i-(a??0))}<i class="gap"></i></span>`;return l`<div aria-hidden="true">
        <div class="chart" style=${F({"--days":e.length})}>${e.map(r)}</div>
        <small class="ends"><span>${this.date(e[0])}</span><span>${this.date(e[e.length-1])}</span></small>
      </div>
      <p class="key" aria-hidden="true">
        <span><i class="active"></i>${s.active}</span><span><i class="still"></i>${s.still}</span>
        <span><i class="gap"></i>${s.unknown}</span>
      </p>`}table(e){let s=wt(this.hass),n=i=>l`<td>
        ${i===null?l`<span role="img" aria-label=${s.unknown}>–</span>`:B(i,this.hass)}
      </td>`,r=i=>l`<tr>
        <th scope="row">${this.date(i)}</th>
        ${[i.watched_hours,i.active_hours,...la.map(a=>i[a])].map(n)}
      </tr>`;return l`<details>
      <summary id="table">${s.byDay}</summary>
      <div class="scrolls" tabindex="0" role="group" aria-labelledby="table">
        <table>
          <tr>
            ${s.columns.map(i=>l`<th scope="col">${i}</th>`)}
          </tr>
          ${[...e].reverse().map(r)}
        </table>
      </div>
    </details>`}};ss.styles=[Z,hc],g([w()],ss.prototype,"days",2)});async function ca(t){let o=await createImageBitmap(t),e=Math.min(1,mc/Math.max(o.width,o.height)),[s,n]=[Math.ceil(o.width*e),Math.ceil(o.height*e)],r=Object.assign(document.createElement("canvas"),{width:s,height:n});return r.getContext("2d")?.drawImage(o,0,0,s,n),o.close(),r.toDataURL("image/jpeg",.9)}var mc,Pt,Mn=u(()=>{"use strict";y();T();ie();I();mc=768,Pt=class extends Q{constructor(){super(...arguments);this.alt="";this.version=0;this.picture=new b(this,()=>this.question,{after:()=>this.version})}render(){let e=this.picture.answer?.picture;return e?.startsWith("data:image/")?l`<img src=${e} alt=${this.alt} />`:h}};Pt.styles=$`
    :host {
      display: block;
      overflow: hidden;
    }
    img {
      display: block;
      width: 100%;
      height: 100%;
      object-fit: cover;
    }
  `,g([_({attribute:!1})],Pt.prototype,"question",2),g([_({attribute:!1})],Pt.prototype,"alt",2),g([_({attribute:!1})],Pt.prototype,"version",2);N("homesense-care-picture",Pt)});var le,os=u(()=>{"use strict";V();le=E({newer:"Newer",older:"Older",page:(t,o,e)=>`${t}\u2013${o} of ${e}`,deleteAll:"Delete all",things:{title:"Where my things are",help:t=>`Only you see these. You can also say \u201C${t}, my glasses are in the hall drawer\u201D.`,none:"No place has been noted.",moved:"no longer where it was",thing:"What",place:"Where",examples:{thing:"my glasses",place:"in the hall drawer"}},memories:{title:"My memories",help:"Only you see these. The companion draws on them.",none:"No memory is kept.",text:"Something to remember"},talks:{title:"My talks with the companion",help:"Only you see these. They are kept until you delete them.",none:"No talk is kept.",gone:"Delete this talk for good, with the memories, illustrations and drafts that came of it?",allGone:"Delete every talk for good, with the memories, illustrations and drafts that came of them?"},illustrations:{title:"Illustrations",help:"Drawn by a computer, from a few words.",sent:t=>`What was sent: ${t}`},sightings:{title:"What cameras noted",help:"A machine\u2019s guesses, kept for seven days. No picture is kept.",allGone:"Delete all that cameras noted, for good?"}},{el:{newer:"\u039D\u03B5\u03CC\u03C4\u03B5\u03C1\u03B1",older:"\u03A0\u03B1\u03BB\u03B1\u03B9\u03CC\u03C4\u03B5\u03C1\u03B1",page:(t,o,e)=>`${t}\u2013${o} \u03B1\u03C0\u03CC ${e}`,deleteAll:"\u0394\u03B9\u03B1\u03B3\u03C1\u03B1\u03C6\u03AE \u03CC\u03BB\u03C9\u03BD",things:{title:"\u03A0\u03BF\u03CD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C4\u03B1 \u03C0\u03C1\u03AC\u03B3\u03BC\u03B1\u03C4\u03AC \u03BC\u03BF\u03C5",help:t=>`\u03A4\u03B1 \u03B2\u03BB\u03AD\u03C0\u03B5\u03C4\u03B5 \u03BC\u03CC\u03BD\u03BF \u03B5\u03C3\u03B5\u03AF\u03C2. \u039C\u03C0\u03BF\u03C1\u03B5\u03AF\u03C4\u03B5 \u03BA\u03B1\u03B9 \u03BD\u03B1 \u03C0\u03B5\u03AF\u03C4\u03B5 \xAB${t}, \u03C4\u03B1 \u03B3\u03C5\u03B1\u03BB\u03B9\u03AC \u03BC\u03BF\u03C5 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03C4\u03BF \u03C3\u03C5\u03C1\u03C4\u03AC\u03C1\u03B9\xBB.`,none:"\u0394\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03C3\u03B7\u03BC\u03B5\u03B9\u03C9\u03B8\u03B5\u03AF \u03BA\u03B1\u03BC\u03AF\u03B1 \u03B8\u03AD\u03C3\u03B7.",moved:"\u03B4\u03B5\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C0\u03B9\u03B1 \u03B5\u03BA\u03B5\u03AF \u03C0\u03BF\u03C5 \u03AE\u03C4\u03B1\u03BD",thing:"\u03A4\u03B9",place:"\u03A0\u03BF\u03CD",examples:{thing:"\u03C4\u03B1 \u03B3\u03C5\u03B1\u03BB\u03B9\u03AC \u03BC\u03BF\u03C5",place:"\u03C3\u03C4\u03BF \u03C3\u03C5\u03C1\u03C4\u03AC\u03C1\u03B9"}},memories:{title:"\u039F\u03B9 \u03B1\u03BD\u03B1\u03BC\u03BD\u03AE\u03C3\u03B5\u03B9\u03C2 \u03BC\u03BF\u03C5",help:"\u03A4\u03B9\u03C2 \u03B2\u03BB\u03AD\u03C0\u03B5\u03C4\u03B5 \u03BC\u03CC\u03BD\u03BF \u03B5\u03C3\u03B5\u03AF\u03C2. \u0397 \u03C3\u03C5\u03BD\u03C4\u03C1\u03BF\u03C6\u03B9\u03AC \u03B1\u03BD\u03C4\u03BB\u03B5\u03AF \u03B1\u03C0\u03CC \u03B1\u03C5\u03C4\u03AD\u03C2.",none:"\u0394\u03B5\u03BD \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03B5\u03C4\u03B1\u03B9 \u03BA\u03B1\u03BC\u03AF\u03B1 \u03B1\u03BD\u03AC\u03BC\u03BD\u03B7\u03C3\u03B7.",text:"\u039A\u03AC\u03C4\u03B9 \u03BD\u03B1 \u03B8\u03C5\u03BC\u03AC\u03BC\u03B1\u03B9"},talks:{title:"\u039F\u03B9 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2 \u03BC\u03BF\u03C5 \u03BC\u03B5 \u03C4\u03B7 \u03C3\u03C5\u03BD\u03C4\u03C1\u03BF\u03C6\u03B9\u03AC",help:"\u03A4\u03B9\u03C2 \u03B2\u03BB\u03AD\u03C0\u03B5\u03C4\u03B5 \u03BC\u03CC\u03BD\u03BF \u03B5\u03C3\u03B5\u03AF\u03C2. \u03A6\u03C5\u03BB\u03AC\u03C3\u03C3\u03BF\u03BD\u03C4\u03B1\u03B9 \u03BC\u03AD\u03C7\u03C1\u03B9 \u03BD\u03B1 \u03C4\u03B9\u03C2 \u03B4\u03B9\u03B1\u03B3\u03C1\u03AC\u03C8\u03B5\u03C4\u03B5.",none:"\u0394\u03B5\u03BD \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03B5\u03C4\u03B1\u03B9 \u03BA\u03B1\u03BC\u03AF\u03B1 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1.",gone:"\u039D\u03B1 \u03B4\u03B9\u03B1\u03B3\u03C1\u03B1\u03C6\u03B5\u03AF \u03BF\u03C1\u03B9\u03C3\u03C4\u03B9\u03BA\u03AC \u03B7 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1, \u03BC\u03B1\u03B6\u03AF \u03BC\u03B5 \u03C4\u03B9\u03C2 \u03B1\u03BD\u03B1\u03BC\u03BD\u03AE\u03C3\u03B5\u03B9\u03C2, \u03C4\u03B9\u03C2 \u03B5\u03B9\u03BA\u03CC\u03BD\u03B5\u03C2 \u03BA\u03B1\u03B9 \u03C4\u03B1 \u03C0\u03C1\u03BF\u03C3\u03C7\u03AD\u03B4\u03B9\u03B1 \u03C0\u03BF\u03C5 \u03B2\u03B3\u03AE\u03BA\u03B1\u03BD \u03B1\u03C0\u03CC \u03B1\u03C5\u03C4\u03AE\u03BD;",allGone:"\u039D\u03B1 \u03B4\u03B9\u03B1\u03B3\u03C1\u03B1\u03C6\u03BF\u03CD\u03BD \u03BF\u03C1\u03B9\u03C3\u03C4\u03B9\u03BA\u03AC \u03CC\u03BB\u03B5\u03C2 \u03BF\u03B9 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2, \u03BC\u03B1\u03B6\u03AF \u03BC\u03B5 \u03C4\u03B9\u03C2 \u03B1\u03BD\u03B1\u03BC\u03BD\u03AE\u03C3\u03B5\u03B9\u03C2, \u03C4\u03B9\u03C2 \u03B5\u03B9\u03BA\u03CC\u03BD\u03B5\u03C2 \u03BA\u03B1\u03B9 \u03C4\u03B1 \u03C0\u03C1\u03BF\u03C3\u03C7\u03AD\u03B4\u03B9\u03B1 \u03C0\u03BF\u03C5 \u03B2\u03B3\u03AE\u03BA\u03B1\u03BD \u03B1\u03C0\u03CC \u03B1\u03C5\u03C4\u03AD\u03C2;"},illustrations:{title:"\u0395\u03B9\u03BA\u03CC\u03BD\u03B5\u03C2",help:"\u03A4\u03B9\u03C2 \u03B6\u03C9\u03B3\u03C1\u03AC\u03C6\u03B9\u03C3\u03B5 \u03C5\u03C0\u03BF\u03BB\u03BF\u03B3\u03B9\u03C3\u03C4\u03AE\u03C2, \u03B1\u03C0\u03CC \u03BB\u03AF\u03B3\u03B5\u03C2 \u03BB\u03AD\u03BE\u03B5\u03B9\u03C2.",sent:t=>`\u03A4\u03B9 \u03C3\u03C4\u03AC\u03BB\u03B8\u03B7\u03BA\u03B5: ${t}`},sightings:{title:"\u03A4\u03B9 \u03C3\u03B7\u03BC\u03B5\u03AF\u03C9\u03C3\u03B1\u03BD \u03BF\u03B9 \u03BA\u03AC\u03BC\u03B5\u03C1\u03B5\u03C2",help:"\u0395\u03B9\u03BA\u03B1\u03C3\u03AF\u03B5\u03C2 \u03BC\u03B7\u03C7\u03B1\u03BD\u03AE\u03C2, \u03C0\u03BF\u03C5 \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03BF\u03BD\u03C4\u03B1\u03B9 \u03B5\u03C0\u03C4\u03AC \u03B7\u03BC\u03AD\u03C1\u03B5\u03C2. \u0394\u03B5\u03BD \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03B5\u03C4\u03B1\u03B9 \u03BA\u03B1\u03BC\u03AF\u03B1 \u03B5\u03B9\u03BA\u03CC\u03BD\u03B1.",allGone:"\u039D\u03B1 \u03B4\u03B9\u03B1\u03B3\u03C1\u03B1\u03C6\u03BF\u03CD\u03BD \u03BF\u03C1\u03B9\u03C3\u03C4\u03B9\u03BA\u03AC \u03CC\u03C3\u03B1 \u03C3\u03B7\u03BC\u03B5\u03AF\u03C9\u03C3\u03B1\u03BD \u03BF\u03B9 \u03BA\u03AC\u03BC\u03B5\u03C1\u03B5\u03C2;"}}})});var ha,pc,ns,ma=u(()=>{"use strict";Mn();y();T();ae();Fe();os();ha=3,pc=$`
  homesense-care-picture {
    border-radius: 12px;
    background: var(--wash);
    aspect-ratio: 3 / 2;
  }
`,ns=class extends M{constructor(){super(...arguments);this.shown=ha;this.all=this.watch(()=>this.about("care/companion/illustrations"))}updated(){this.hidden=!this.all.answer?.illustrations.length}render(){let[e,s]=[le(this.hass).illustrations,this.all.answer?.illustrations??[]],n=({memory_id:r,text:i,scene:a})=>l`<homesense-care-picture
          .hass=${this.hass}
          .household=${this.household}
          .question=${this.about("care/companion/illustration",{memory_id:r})}
          .alt=${a}
        ></homesense-care-picture>
        <div class="row">
          <p class="grow">${i}<small>${e.sent(a)}</small></p>
          ${this.deleteButton(r,i)}
        </div>
        ${this.deleting(r,this.about("care/companion/delete_illustration",{memory_id:r}))}`;return this.section(e.title,e.help,[this.list(s.slice(0,this.shown),"",n),s.length>this.shown?l`<div><button @click=${()=>this.shown+=ha}>${this.care.more}</button></div>`:h])}};ns.styles=[Z,pc],g([w()],ns.prototype,"shown",2)});var rs,Cs,pa=u(()=>{"use strict";y();T();C();R();ve();ae();os();rs=10,Cs=class extends M{constructor(){super(...arguments);this.offset=0;this.memories=this.watch(()=>this.about("care/memories",{limit:rs,offset:this.offset}))}updated(){this.offset&&this.offset>=(this.memories.answer?.total??1/0)&&(this.offset-=rs)}render(){let[e,{answer:s,failure:n}]=[le(this.hass).memories,this.memories],r=({id:i,text:a,at:d})=>l`<div class="row">
          <p class="grow">${a}<small>${he(d,this.hass)}</small></p>
          ${this.deleteButton(i,a)}
        </div>
        ${this.deleting(i,this.about("care/delete_memory",{memory_id:i}))}`;return this.section(e.title,e.help,[this.circle.agreed?this.form():h,s?[this.list(s.memories,e.none,r),this.pages(s.total)]:this.pending(n)])}pages(e){let[s,n]=[le(this.hass),Math.min(e,this.offset+rs)];return e<=rs?h:we(s.page(this.offset+1,n,e),{label:s.newer,go:this.offset?()=>this.offset-=rs:void 0},{label:s.older,go:n<e?()=>this.offset+=rs:void 0})}form(){let[e,s]=[le(this.hass).memories,this.kept("memory")??""],n=i=>{this.keep("memory",i)},r=L(()=>{this.change(this.about("care/add_memory",{text:s}),()=>{n(""),this.offset=0})});return l`<form class="wrap" @submit=${r}>
      ${ze(e.text,s,n,{most:1e3})}<button>${this.care.add}</button>
    </form>`}};g([w()],Cs.prototype,"offset",2)});var ua,Ms,ga=u(()=>{"use strict";y();T();R();ae();os();ua=10,Ms=class extends M{constructor(){super(...arguments);this.shown=ua;this.all=this.watch(()=>this.about("care/sightings"))}updated(){this.hidden=!this.all.answer?.sightings.length}render(){let[{sightings:e,deleteAll:s},n]=[le(this.hass),this.all.answer?.sightings??[]],r=({room:i,at:a,text:d})=>l`<p>${d}<small>${this.room(i)} · ${he(a,this.hass)}</small></p>`;return this.section(e.title,e.help,[this.list(n.slice(0,this.shown),"",r),l`<div class="wrap">
        ${n.length>this.shown?l`<button @click=${()=>this.shown+=ua}>${this.care.more}</button>`:h}
        ${this.deleteButton("all",e.title,s)}
      </div>`,this.deleting("all",this.about("care/delete_sightings"),e.allGone)])}};g([w()],Ms.prototype,"shown",2)});var Po,Rs,fa=u(()=>{"use strict";y();T();C();R();ae();os();Po=5,Rs=class extends M{constructor(){super(...arguments);this.turned=[];this.talks=this.watch(()=>this.about("care/companion/talks",{limit:Po+1,before:this.turned[0]}))}updated(){this.turned.length&&(this.talks.failure??this.talks.answer?.talks.length===0)&&(this.turned=[])}render(){let[e,{answer:s,failure:n}]=[le(this.hass),this.talks],r=e.talks;if(!s)return this.section(r.title,r.help,this.pending(n));let i=s.talks.length>Po&&s.talks[Po-1],a=we("",{label:e.newer,go:this.turned.length?()=>this.turned=this.turned.slice(1):void 0},{label:e.older,go:i?()=>this.turned=[i.id,...this.turned]:void 0});return this.section(r.title,r.help,[this.list(s.talks.slice(0,Po),r.none,d=>this.talk(d)),i||this.turned.length?a:h,s.talks.length?l`<div>${this.deleteButton("all",r.title,e.deleteAll)}</div>`:h,this.deleting("all",this.about("care/companion/delete_talks"),r.allGone)])}talk({id:e,room:s,turns:n}){let[r,[i]]=[le(this.hass).talks,n],a=`${i?W(i.at,this.hass):""} \xB7 ${s?this.room(s):"Assist"}`,d=({by:c,persona:p})=>c==="resident"?this.circle.name:p??this.household?.settings.name;return l`<details>
      <summary>${a}</summary>
      <div class="stack">
        ${n.map(c=>l`<p><b>${d(c)}:</b> ${c.text}</p>`)}
        <div>${this.deleteButton(e,a)}</div>
        ${this.deleting(e,this.about("care/companion/delete_talk",{talk_id:e}),r.gone)}
      </div>
    </details>`}};g([w()],Rs.prototype,"turned",2)});var Lo,wa=u(()=>{"use strict";y();C();R();ve();ae();os();Lo=class extends M{constructor(){super(...arguments);this.things=this.watch(()=>this.about("care/things"))}render(){let[e,{answer:s,failure:n}]=[le(this.hass).things,this.things],r=({id:i,thing:a,place:d,at:c})=>l`<div class="row">
          <p class="grow sentence">
            <b>${a}:</b> ${d??e.moved}<small>${he(c,this.hass)}</small>
          </p>
          ${this.deleteButton(i,a)}
        </div>
        ${this.deleting(i,this.about("care/delete_thing",{thing_id:i}))}`;return this.section(e.title,e.help(this.household?.settings.name??""),[this.circle.agreed?this.form():h,s?this.list(s.things,e.none,r):this.pending(n)])}form(){let e=le(this.hass).things,s=(r,i)=>{let a=d=>{this.keep(r,d)};return ze(e[r],this.kept(r)??"",a,{most:i,hint:e.examples[r]})},n=L(()=>{this.change(this.about("care/add_thing",{thing:this.kept("thing"),place:this.kept("place")}),()=>{for(let r of["thing","place"])this.keep(r,"")})});return l`<form class="wrap" @submit=${n}>
      ${s("thing",80)}${s("place",200)}<button>${this.care.add}</button>
    </form>`}}});var Te,Ds=u(()=>{"use strict";V();Te=E({about:t=>`About ${t}`,aboutHelp:"The companion draws on this. Carers and viewers can read it.",fields:{biography:{name:"Biography",label:"Biography",hint:"Where they grew up, their work, what they are proud of"},interests:{name:"Interests",label:"Interests, one to a line",hint:"Roses"},family_notes:{name:"Family notes",label:"Family notes",hint:"Who is who, and where they live"},avoid:{name:"Subjects to avoid",label:"Subjects to avoid, one to a line",hint:"Give its other names too: George, husband, funeral"}},empty:"Nothing is written here.",editProfile:"Change the profile",clash:"Someone changed this while you were writing. It now says:",clashHelp:"Nothing of yours is saved yet. Copy in what you want to keep, as saving again replaces theirs.",drafts:{title:"Drafts to approve",help:"The companion suggests these for the biography. You can reword one first.",from:t=>`From a talk (${t})`,approve:"Add to the biography",drop:"Leave it out"},personas:{title:"Personas",help:"Names and manners that the companion can take. A persona always says that it is a computer.",none:"There is no persona.",add:"Add a persona",name:"Name",manner:"Manner",mannerHint:"Cheerful, and fond of gardening",voice:"Voice",usualVoice:"The usual one",voiceHelp:"It must be a voice of the text-to-speech that HomeSense uses.",photo:"Choose a photo",noPhoto:"Remove the photo",unreadable:"That file could not be read as a picture. Try a JPEG or a PNG."}},{el:{about:t=>`\u03A0\u03C1\u03BF\u03C6\u03AF\u03BB: ${t}`,aboutHelp:"\u0397 \u03C3\u03C5\u03BD\u03C4\u03C1\u03BF\u03C6\u03B9\u03AC \u03B1\u03BD\u03C4\u03BB\u03B5\u03AF \u03B1\u03C0\u03CC \u03B5\u03B4\u03CE. \u03A4\u03BF \u03B4\u03B9\u03B1\u03B2\u03AC\u03B6\u03BF\u03C5\u03BD \u03BF\u03B9 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AD\u03C2 \u03BA\u03B1\u03B9 \u03BF\u03B9 \u03C0\u03B1\u03C1\u03B1\u03C4\u03B7\u03C1\u03B7\u03C4\u03AD\u03C2.",fields:{biography:{name:"\u0392\u03B9\u03BF\u03B3\u03C1\u03B1\u03C6\u03AF\u03B1",label:"\u0392\u03B9\u03BF\u03B3\u03C1\u03B1\u03C6\u03AF\u03B1",hint:"\u03A0\u03BF\u03CD \u03BC\u03B5\u03B3\u03AC\u03BB\u03C9\u03C3\u03B5, \u03B7 \u03B4\u03BF\u03C5\u03BB\u03B5\u03B9\u03AC, \u03B3\u03B9\u03B1 \u03C4\u03B9 \u03BA\u03B1\u03BC\u03B1\u03C1\u03CE\u03BD\u03B5\u03B9"},interests:{name:"\u0395\u03BD\u03B4\u03B9\u03B1\u03C6\u03AD\u03C1\u03BF\u03BD\u03C4\u03B1",label:"\u0395\u03BD\u03B4\u03B9\u03B1\u03C6\u03AD\u03C1\u03BF\u03BD\u03C4\u03B1, \u03AD\u03BD\u03B1 \u03C3\u03B5 \u03BA\u03AC\u03B8\u03B5 \u03B3\u03C1\u03B1\u03BC\u03BC\u03AE",hint:"\u03A4\u03C1\u03B9\u03B1\u03BD\u03C4\u03AC\u03C6\u03C5\u03BB\u03BB\u03B1"},family_notes:{name:"\u0393\u03B9\u03B1 \u03C4\u03B7\u03BD \u03BF\u03B9\u03BA\u03BF\u03B3\u03AD\u03BD\u03B5\u03B9\u03B1",label:"\u0393\u03B9\u03B1 \u03C4\u03B7\u03BD \u03BF\u03B9\u03BA\u03BF\u03B3\u03AD\u03BD\u03B5\u03B9\u03B1",hint:"\u03A0\u03BF\u03B9\u03BF\u03C2 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C0\u03BF\u03B9\u03BF\u03C2 \u03BA\u03B1\u03B9 \u03C0\u03BF\u03CD \u03BC\u03AD\u03BD\u03B5\u03B9"},avoid:{name:"\u0398\u03AD\u03BC\u03B1\u03C4\u03B1 \u03C0\u03C1\u03BF\u03C2 \u03B1\u03C0\u03BF\u03C6\u03C5\u03B3\u03AE",label:"\u0398\u03AD\u03BC\u03B1\u03C4\u03B1 \u03C0\u03C1\u03BF\u03C2 \u03B1\u03C0\u03BF\u03C6\u03C5\u03B3\u03AE, \u03AD\u03BD\u03B1 \u03C3\u03B5 \u03BA\u03AC\u03B8\u03B5 \u03B3\u03C1\u03B1\u03BC\u03BC\u03AE",hint:"\u0393\u03C1\u03AC\u03C8\u03C4\u03B5 \u03BA\u03B1\u03B9 \u03C4\u03B9\u03C2 \u03AC\u03BB\u03BB\u03B5\u03C2 \u03BB\u03AD\u03BE\u03B5\u03B9\u03C2 \u03C4\u03BF\u03C5: \u0393\u03B9\u03CE\u03C1\u03B3\u03BF\u03C2, \u03C3\u03CD\u03B6\u03C5\u03B3\u03BF\u03C2, \u03BA\u03B7\u03B4\u03B5\u03AF\u03B1"}},empty:"\u0394\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03B3\u03C1\u03B1\u03C6\u03C4\u03B5\u03AF \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1 \u03B5\u03B4\u03CE.",editProfile:"\u0391\u03BB\u03BB\u03B1\u03B3\u03AE \u03C0\u03C1\u03BF\u03C6\u03AF\u03BB",clash:"\u039A\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2 \u03C4\u03BF \u03AC\u03BB\u03BB\u03B1\u03BE\u03B5 \u03CC\u03C3\u03BF \u03B3\u03C1\u03AC\u03C6\u03B1\u03C4\u03B5. \u03A4\u03CE\u03C1\u03B1 \u03BB\u03AD\u03B5\u03B9:",clashHelp:"\u03A4\u03B1 \u03B4\u03B9\u03BA\u03AC \u03C3\u03B1\u03C2 \u03B4\u03B5\u03BD \u03B1\u03C0\u03BF\u03B8\u03B7\u03BA\u03B5\u03CD\u03C4\u03B7\u03BA\u03B1\u03BD \u03B1\u03BA\u03CC\u03BC\u03B7. \u0391\u03BD\u03C4\u03B9\u03B3\u03C1\u03AC\u03C8\u03C4\u03B5 \u03CC,\u03C4\u03B9 \u03B8\u03AD\u03BB\u03B5\u03C4\u03B5 \u03BD\u03B1 \u03BC\u03B5\u03AF\u03BD\u03B5\u03B9, \u03B3\u03B9\u03B1\u03C4\u03AF \u03B7 \u03BD\u03AD\u03B1 \u03B1\u03C0\u03BF\u03B8\u03AE\u03BA\u03B5\u03C5\u03C3\u03B7 \u03C4\u03BF \u03B1\u03BD\u03C4\u03B9\u03BA\u03B1\u03B8\u03B9\u03C3\u03C4\u03AC.",drafts:{title:"\u03A0\u03C1\u03BF\u03C3\u03C7\u03AD\u03B4\u03B9\u03B1 \u03B3\u03B9\u03B1 \u03AD\u03B3\u03BA\u03C1\u03B9\u03C3\u03B7",help:"\u0397 \u03C3\u03C5\u03BD\u03C4\u03C1\u03BF\u03C6\u03B9\u03AC \u03C4\u03B1 \u03C0\u03C1\u03BF\u03C4\u03B5\u03AF\u03BD\u03B5\u03B9 \u03B3\u03B9\u03B1 \u03C4\u03B7 \u03B2\u03B9\u03BF\u03B3\u03C1\u03B1\u03C6\u03AF\u03B1. \u039C\u03C0\u03BF\u03C1\u03B5\u03AF\u03C4\u03B5 \u03C0\u03C1\u03CE\u03C4\u03B1 \u03BD\u03B1 \u03C4\u03B1 \u03B4\u03B9\u03BF\u03C1\u03B8\u03CE\u03C3\u03B5\u03C4\u03B5.",from:t=>`\u0391\u03C0\u03CC \u03BC\u03B9\u03B1 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1 (${t})`,approve:"\u03A0\u03C1\u03BF\u03C3\u03B8\u03AE\u03BA\u03B7 \u03C3\u03C4\u03B7 \u03B2\u03B9\u03BF\u03B3\u03C1\u03B1\u03C6\u03AF\u03B1",drop:"\u039D\u03B1 \u03BC\u03B7\u03BD \u03BC\u03C0\u03B5\u03B9"},personas:{title:"\u03A7\u03B1\u03C1\u03B1\u03BA\u03C4\u03AE\u03C1\u03B5\u03C2",help:"\u039F\u03BD\u03CC\u03BC\u03B1\u03C4\u03B1 \u03BA\u03B1\u03B9 \u03C4\u03C1\u03CC\u03C0\u03BF\u03B9 \u03C0\u03BF\u03C5 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03C0\u03AC\u03C1\u03B5\u03B9 \u03B7 \u03C3\u03C5\u03BD\u03C4\u03C1\u03BF\u03C6\u03B9\u03AC. \u0388\u03BD\u03B1\u03C2 \u03C7\u03B1\u03C1\u03B1\u03BA\u03C4\u03AE\u03C1\u03B1\u03C2 \u03BB\u03AD\u03B5\u03B9 \u03C0\u03AC\u03BD\u03C4\u03B1 \u03CC\u03C4\u03B9 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C5\u03C0\u03BF\u03BB\u03BF\u03B3\u03B9\u03C3\u03C4\u03AE\u03C2.",none:"\u0394\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03C7\u03B1\u03C1\u03B1\u03BA\u03C4\u03AE\u03C1\u03B1\u03C2.",add:"\u039D\u03AD\u03BF\u03C2 \u03C7\u03B1\u03C1\u03B1\u03BA\u03C4\u03AE\u03C1\u03B1\u03C2",name:"\u038C\u03BD\u03BF\u03BC\u03B1",manner:"\u03A4\u03C1\u03CC\u03C0\u03BF\u03C2",mannerHint:"\u03A0\u03C1\u03CC\u03C3\u03C7\u03B1\u03C1\u03B7, \u03BC\u03B5 \u03B1\u03B3\u03AC\u03C0\u03B7 \u03B3\u03B9\u03B1 \u03C4\u03BF\u03BD \u03BA\u03AE\u03C0\u03BF",voice:"\u03A6\u03C9\u03BD\u03AE",usualVoice:"\u0397 \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03B7",voiceHelp:"\u03A0\u03C1\u03AD\u03C0\u03B5\u03B9 \u03BD\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C6\u03C9\u03BD\u03AE \u03C4\u03B7\u03C2 \u03C3\u03CD\u03BD\u03B8\u03B5\u03C3\u03B7\u03C2 \u03BF\u03BC\u03B9\u03BB\u03AF\u03B1\u03C2 \u03C0\u03BF\u03C5 \u03C7\u03C1\u03B7\u03C3\u03B9\u03BC\u03BF\u03C0\u03BF\u03B9\u03B5\u03AF \u03C4\u03BF HomeSense.",photo:"\u0395\u03C0\u03B9\u03BB\u03BF\u03B3\u03AE \u03C6\u03C9\u03C4\u03BF\u03B3\u03C1\u03B1\u03C6\u03AF\u03B1\u03C2",noPhoto:"\u0391\u03C6\u03B1\u03AF\u03C1\u03B5\u03C3\u03B7 \u03C6\u03C9\u03C4\u03BF\u03B3\u03C1\u03B1\u03C6\u03AF\u03B1\u03C2",unreadable:"\u03A4\u03BF \u03B1\u03C1\u03C7\u03B5\u03AF\u03BF \u03B4\u03B5\u03BD \u03B4\u03B9\u03B1\u03B2\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 \u03C9\u03C2 \u03B5\u03B9\u03BA\u03CC\u03BD\u03B1. \u0394\u03BF\u03BA\u03B9\u03BC\u03AC\u03C3\u03C4\u03B5 JPEG \u03AE PNG."}}})});var is,Rn=u(()=>{"use strict";y();C();ae();Ds();is=class extends M{constructor(){super(...arguments);this.profile=this.watch(()=>this.about("care/companion/profile"));this.close=()=>{this.failure=void 0,this.keep(this.editing,void 0),this.focusOn("h3")}}get edit(){return this.mayEdit?this.kept(this.editing):void 0}begin(e,s){e&&this.keep(this.editing,{id:s,base:e,mine:{},clashes:[]}),this.focusOn("form :is(input, textarea)")}async save(e){let{connection:s}=this.hass,n=Object.fromEntries(Object.entries(e.mine).filter(([r,i])=>i!==e.base.texts[r]));try{this.profile.take(await s.sendMessagePromise(this.saving(n,e))),this.close()}catch(r){if(r.code!=="conflict")throw r;let i=this.versionIn(await s.sendMessagePromise(this.about("care/companion/profile")),e.id);if(!i||i.revision===e.base.revision)throw r;let a=Object.keys(n).filter(c=>![e.base.texts[c],n[c]].includes(i.texts[c])),d={id:e.id,base:i,mine:n,clashes:a};this.keep(this.editing,d),a.length||await this.save(d)}}field(e,s,n){let[r,i]=[Te(this.hass),e.base.texts[s]??""],a=c=>{this.keep(this.editing,{...this.edit,mine:{...this.edit?.mine,[s]:c}})},d=l`<div class="panel warn stack" role="alert">
      <b>${r.clash}</b>
      <p class="prose">${i||r.empty}</p>
      <small>${r.clashHelp}</small>
    </div>`;return[n(e.mine[s]??i,a),e.clashes.includes(s)?d:h]}form(e,s){let n=L(()=>{let{edit:r}=this;r&&this.changing(()=>this.save(r))});return l`<form class="panel stack" aria-label=${e} @submit=${n}>
      ${s}
      <div class="wrap">
        <button class="primary">${this.care.save}</button
        ><button type="button" @click=${this.close}>${this.care.cancel}</button>
      </div>
    </form>`}}});var va,ya,uc,gc,Wo,ba=u(()=>{"use strict";y();ve();Rn();Ds();va={biography:6e3,interests:void 0,family_notes:2e3,avoid:void 0},ya=Object.keys(va),uc=["interests","avoid"],gc=t=>t.split(`
`).map(o=>o.trim()).filter(Boolean),Wo=class extends is{constructor(){super(...arguments);this.editing="profile"}versionIn({revision:e,biography:s,family_notes:n,interests:r,avoid:i}){return{revision:e,texts:{biography:s,family_notes:n,interests:r.join(`
`),avoid:i.join(`
`)}}}saving(e,{base:s}){let n=Object.entries(e).map(([r,i])=>[r,uc.includes(r)?gc(i):i]);return this.about("care/companion/edit_profile",{revision:s.revision,...Object.fromEntries(n)})}render(){let[e,{answer:s,failure:n},{edit:r}]=[Te(this.hass),this.profile,this],i=e.about(this.circle.name);if(r){let c=p=>this.field(r,p,(m,f)=>Xt(e.fields[p].label,m,f,{most:va[p],hint:e.fields[p].hint}));return this.section(i,e.aboutHelp,this.form(i,ya.map(c)))}if(!s)return this.section(i,e.aboutHelp,this.pending(n));let a=c=>{let p=[s[c]].flat().join(" \xB7 ");return l`<div>
        <h4>${e.fields[c].name}</h4>
        <p class=${p?"prose":"soft"}>${p||e.empty}</p>
      </div>`},d=()=>{this.begin(this.versionIn(s))};return this.section(i,e.aboutHelp,[this.list(ya,"",a),this.mayEdit?l`<div><button @click=${d}>${e.editProfile}</button></div>`:h])}}});var fc,jo,$a=u(()=>{"use strict";y();C();R();ve();ae();Ds();fc=300,jo=class extends M{constructor(){super(...arguments);this.profile=this.watch(()=>this.about("care/companion/profile"))}get drafts(){return this.profile.answer?.drafts.filter(e=>!this.preview||e.shared)??[]}updated(){this.hidden=!this.drafts.length}render(){let e=Te(this.hass).drafts;return this.section(e.title,e.help,this.list(this.drafts,"",s=>this.draft(s)))}draft({id:e,text:s,at:n}){if(!this.mayEdit)return l`<p>${s}</p>`;let[r,i]=[Te(this.hass).drafts,this.kept(`draft ${e}`)],a=c=>()=>{this.change(this.about("care/companion/answer_draft",{draft_id:e,...c}))},d=c=>{this.keep(`draft ${e}`,c)};return l`<form class="stack" @submit=${L(a({approve:!0,text:i}))}>
      ${Xt(r.from(W(n,this.hass)),i??s,d,{most:fc,required:!0})}
      <div class="wrap">
        <button class="primary">${r.approve}</button>
        <button type="button" @click=${a({approve:!1})}>${r.drop}</button>
      </div>
    </form>`}}});async function xa(t){let o=(a,d)=>t.connection.sendMessagePromise({type:a,...d}).catch(()=>{}),{language:e=t.locale.language,country:s}=t.config,r=(await o("tts/engine/list",{language:e,country:s??void 0}))?.providers.filter(a=>a.supported_languages.length)??[],i=async({engine_id:a,supported_languages:[d]})=>{let c=await o("tts/engine/voices",{engine_id:a,language:d}),p=r.length>1?` (${Be(a,t)})`:"";return c?.voices?.map(m=>[m.voice_id,m.name+p])??[]};return(await Promise.all(r.map(i))).flat()}var ka=u(()=>{"use strict";ve()});var wc,yc,vc,Lt,_a=u(()=>{"use strict";y();T();ve();Mn();Fe();Rn();ka();Ds();wc=8,yc={revision:0,texts:{name:"",manner:"",voice:""}},vc=$`
  .face {
    flex: none;
    width: 64px;
    height: 64px;
    border-radius: 50%;
    background: var(--tint);
    color: var(--accent);
    font-size: 1.6em;
    line-height: 64px;
    text-align: center;
  }
  .actions {
    gap: 0 24px;
  }
`,Lt=class extends is{constructor(){super(...arguments);this.editing="persona";this.unreadable=!1}versionIn({personas:e},s){let n=e.find(r=>r.id===s);return n&&{revision:n.revision,texts:{name:n.name,manner:n.manner,voice:n.voice??""}}}saving(e,{id:s,base:n}){let r={...e,...e.voice===""&&{voice:null}};return s?this.about("care/companion/edit_persona",{persona_id:s,revision:n.revision,...r}):this.about("care/companion/add_persona",r)}updated(){!this.edit||this.voices||(this.voices=[],xa(this.hass).then(e=>this.voices=e))}render(){let[e,{answer:s,failure:n},{edit:r}]=[Te(this.hass).personas,this.profile,this];if(!s)return this.section(e.title,e.help,this.pending(n));let i=()=>{this.begin(yc)};return this.section(e.title,e.help,[this.list(s.personas,e.none,a=>this.persona(a,s)),this.unreadable?l`<p class="notice warn" role="alert">${e.unreadable}</p>`:h,r?this.fields(r):this.mayEdit&&s.personas.length<wc?this.addButton(e.add,i):h])}persona(e,s){let{id:n,name:r,manner:i,has_photo:a}=e,d=a?l`<homesense-care-picture
          class="face"
          .hass=${this.hass}
          .household=${this.household}
          .question=${this.about("care/companion/photo",{persona_id:n})}
          .version=${this.changes}
        ></homesense-care-picture>`:l`<span class="face" aria-hidden="true">${Array.from(r)[0]}</span>`;return l`<div class="row">
        ${d}
        <p class="grow"><b>${r}</b><small>${i}</small></p>
      </div>
      ${this.mayEdit?this.actions(e,s):h}
      ${this.deleting(n,this.about("care/companion/remove_persona",{persona_id:n}))}`}actions({id:e,name:s,has_photo:n},r){let i=Te(this.hass).personas,a=(p,m)=>l`<button class="quiet" aria-label="${p}: ${s}" @click=${m}>${p}</button>`,d=p=>{this.change(this.about("care/companion/set_photo",{persona_id:e,picture:p}))},c=p=>{let m=p.target,[f]=m.files??[];[m.value,this.unreadable]=["",!1],f&&ca(f).then(d,()=>this.unreadable=!0)};return l`<div class="actions wrap">
      ${a(this.care.edit,()=>{this.begin(this.versionIn(r,e),e)})}
      ${a(i.photo,p=>p.target.parentElement?.querySelector("input")?.click())}
      <input type="file" accept="image/*" hidden @change=${c} />
      ${n?a(i.noPhoto,()=>{d(null)}):h}
      ${this.deleteButton(e,s)}
    </div>`}fields(e){let s=Te(this.hass).personas;return this.form(s.title,[this.field(e,"name",(n,r)=>ze(s.name,n,r,{most:60})),this.field(e,"manner",(n,r)=>Xt(s.manner,n,r,{most:300,hint:s.mannerHint})),this.field(e,"voice",(n,r)=>Ae(s.voice,n,[["",s.usualVoice],...this.voices??[]],r)),l`<small>${s.voiceHelp}</small>`])}};Lt.styles=[Z,vc],g([w()],Lt.prototype,"voices",2),g([w()],Lt.prototype,"unreadable",2)});var oe,Ns=u(()=>{"use strict";V();oe=E({title:"Reminders",onlyShared:"Those that carers made, and those that are shared with them.",none:"There is no reminder to show.",add:"Add a reminder",change:"Change the reminder",details:"Details",status:{due:"Due now",done:"Done",missed:"Nothing was recorded"},evidence:{card:t=>`${t} ticked it`,todo:t=>`${t} ticked it on the to-do list`,voice:t=>`${t} said so`,unsure:t=>`A voice that was probably ${t}\u2019s said so`,entity:t=>`Only a sensor showed it: ${t}`},saidNo:t=>`The answer was no (${t})`,asked:t=>t===1?"asked once":`asked ${t} times`,phoned:"sent to the phone",madeBy:t=>`Made by ${t}.`,isDose:"It is a dose of medicine.",completedBy:t=>`${t} can complete it.`,carersSee:"Your carers see it.",carersDoNot:"Your carers do not see it.",text:"A reminder to\u2026",example:"water the plants",when:"When",kinds:{daily:"Every day",once:"Once",room:"In a room",activity:"During an activity",leaving:"On leaving the house"},at:"Date and time",time:"Time",days:"Days",room:"Room",inRoom:t=>`On coming into: ${t}`,activity:"Activity",activities:{cooking:"When cooking",water_use:"When water runs",personal_care:"When washing or grooming",media:"When television or music is on"},repeat:"Every time",everyTime:"every time",onlyOnce:"until it is done",moreChoices:"More choices",proof:"A device that shows it was done",noProof:"None",state:"When it is",dose:{name:"Is it a dose of medicine?",unsaid:"Go by the words",yes:"Yes",no:"No"},private:"Private",privateHelp:"Never shown to carers, or on the to-do list.",sources:{title:"Calendars and doors",calendars:{name:"What is next",help:"Shown in the Today card, and told when asked.",add:"Add a calendar"},visitors:{name:"Who is coming",help:"Every event in these counts as a visit.",add:"Add a calendar of visits"},doors:{name:"The way out",help:"When one opens, the reminders for leaving are asked.",add:"Add a door"},choose:"Choose",done:"Done",none:"None is chosen.",noneToChoose:"Home Assistant has none to choose."}},{el:{title:"\u03A5\u03C0\u03B5\u03BD\u03B8\u03C5\u03BC\u03AF\u03C3\u03B5\u03B9\u03C2",onlyShared:"\u038C\u03C3\u03B5\u03C2 \u03AD\u03B2\u03B1\u03BB\u03B1\u03BD \u03BF\u03B9 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AD\u03C2, \u03BA\u03B1\u03B9 \u03CC\u03C3\u03B5\u03C2 \u03BC\u03BF\u03B9\u03C1\u03AC\u03B6\u03BF\u03BD\u03C4\u03B1\u03B9 \u03BC\u03B1\u03B6\u03AF \u03C4\u03BF\u03C5\u03C2.",none:"\u0394\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03C5\u03C0\u03B5\u03BD\u03B8\u03CD\u03BC\u03B9\u03C3\u03B7 \u03B3\u03B9\u03B1 \u03B5\u03BC\u03C6\u03AC\u03BD\u03B9\u03C3\u03B7.",add:"\u039D\u03AD\u03B1 \u03C5\u03C0\u03B5\u03BD\u03B8\u03CD\u03BC\u03B9\u03C3\u03B7",change:"\u0391\u03BB\u03BB\u03B1\u03B3\u03AE \u03C5\u03C0\u03B5\u03BD\u03B8\u03CD\u03BC\u03B9\u03C3\u03B7\u03C2",details:"\u039B\u03B5\u03C0\u03C4\u03BF\u03BC\u03AD\u03C1\u03B5\u03B9\u03B5\u03C2",status:{due:"\u0395\u03AF\u03BD\u03B1\u03B9 \u03B7 \u03CE\u03C1\u03B1",done:"\u0388\u03B3\u03B9\u03BD\u03B5",missed:"\u0394\u03B5\u03BD \u03BA\u03B1\u03C4\u03B1\u03B3\u03C1\u03AC\u03C6\u03B7\u03BA\u03B5 \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1"},evidence:{card:t=>`\u03A4\u03BF \u03C3\u03B7\u03BC\u03B5\u03AF\u03C9\u03C3\u03B5: ${t}`,todo:t=>`\u03A4\u03BF \u03C3\u03B7\u03BC\u03B5\u03AF\u03C9\u03C3\u03B5 \u03C3\u03C4\u03B7 \u03BB\u03AF\u03C3\u03C4\u03B1 \u03B5\u03C1\u03B3\u03B1\u03C3\u03B9\u03CE\u03BD: ${t}`,voice:t=>`\u03A4\u03BF \u03B5\u03AF\u03C0\u03B5: ${t}`,unsure:t=>`\u03A4\u03BF \u03B5\u03AF\u03C0\u03B5 \u03BC\u03B9\u03B1 \u03C6\u03C9\u03BD\u03AE, \u03BC\u03AC\u03BB\u03BB\u03BF\u03BD: ${t}`,entity:t=>`\u03A4\u03BF \u03AD\u03B4\u03B5\u03B9\u03BE\u03B5 \u03BC\u03CC\u03BD\u03BF \u03AD\u03BD\u03B1\u03C2 \u03B1\u03B9\u03C3\u03B8\u03B7\u03C4\u03AE\u03C1\u03B1\u03C2: ${t}`},saidNo:t=>`\u0397 \u03B1\u03C0\u03AC\u03BD\u03C4\u03B7\u03C3\u03B7 \u03AE\u03C4\u03B1\u03BD \u03CC\u03C7\u03B9 (${t})`,asked:t=>t===1?"\u03C1\u03C9\u03C4\u03AE\u03B8\u03B7\u03BA\u03B5 \u03BC\u03AF\u03B1 \u03C6\u03BF\u03C1\u03AC":`\u03C1\u03C9\u03C4\u03AE\u03B8\u03B7\u03BA\u03B5 ${t} \u03C6\u03BF\u03C1\u03AD\u03C2`,phoned:"\u03C3\u03C4\u03AC\u03BB\u03B8\u03B7\u03BA\u03B5 \u03C3\u03C4\u03BF \u03C4\u03B7\u03BB\u03AD\u03C6\u03C9\u03BD\u03BF",madeBy:t=>`\u03A4\u03B7\u03BD \u03AD\u03B2\u03B1\u03BB\u03B5: ${t}.`,isDose:"\u0395\u03AF\u03BD\u03B1\u03B9 \u03B4\u03CC\u03C3\u03B7 \u03C6\u03B1\u03C1\u03BC\u03AC\u03BA\u03BF\u03C5.",completedBy:t=>`\u039C\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03C4\u03B7\u03BD \u03BF\u03BB\u03BF\u03BA\u03BB\u03B7\u03C1\u03CE\u03C3\u03B5\u03B9: ${t}.`,carersSee:"\u039F\u03B9 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AD\u03C2 \u03C3\u03B1\u03C2 \u03C4\u03B7 \u03B2\u03BB\u03AD\u03C0\u03BF\u03C5\u03BD.",carersDoNot:"\u039F\u03B9 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AD\u03C2 \u03C3\u03B1\u03C2 \u03B4\u03B5\u03BD \u03C4\u03B7 \u03B2\u03BB\u03AD\u03C0\u03BF\u03C5\u03BD.",text:"\u0398\u03CD\u03BC\u03B9\u03C3\u03AD \u03BC\u03BF\u03C5 \u03BD\u03B1\u2026",example:"\u03C0\u03BF\u03C4\u03AF\u03C3\u03C9 \u03C4\u03B1 \u03C6\u03C5\u03C4\u03AC",when:"\u03A0\u03CC\u03C4\u03B5",kinds:{daily:"\u039A\u03AC\u03B8\u03B5 \u03BC\u03AD\u03C1\u03B1",once:"\u039C\u03AF\u03B1 \u03C6\u03BF\u03C1\u03AC",room:"\u03A3\u03B5 \u03AD\u03BD\u03B1 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF",activity:"\u03A3\u03B5 \u03BC\u03B9\u03B1 \u03B4\u03C1\u03B1\u03C3\u03C4\u03B7\u03C1\u03B9\u03CC\u03C4\u03B7\u03C4\u03B1",leaving:"\u03A6\u03B5\u03CD\u03B3\u03BF\u03BD\u03C4\u03B1\u03C2 \u03B1\u03C0\u03CC \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9"},at:"\u0397\u03BC\u03B5\u03C1\u03BF\u03BC\u03B7\u03BD\u03AF\u03B1 \u03BA\u03B1\u03B9 \u03CE\u03C1\u03B1",time:"\u038F\u03C1\u03B1",days:"\u0397\u03BC\u03AD\u03C1\u03B5\u03C2",room:"\u0394\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF",inRoom:t=>`\u039C\u03C0\u03B1\u03AF\u03BD\u03BF\u03BD\u03C4\u03B1\u03C2 \u03C3\u03B5: ${t}`,activity:"\u0394\u03C1\u03B1\u03C3\u03C4\u03B7\u03C1\u03B9\u03CC\u03C4\u03B7\u03C4\u03B1",activities:{cooking:"\u03A3\u03C4\u03BF \u03BC\u03B1\u03B3\u03B5\u03AF\u03C1\u03B5\u03BC\u03B1",water_use:"\u038C\u03C4\u03B1\u03BD \u03C4\u03C1\u03AD\u03C7\u03B5\u03B9 \u03BD\u03B5\u03C1\u03CC",personal_care:"\u03A3\u03C4\u03BF \u03C0\u03BB\u03CD\u03C3\u03B9\u03BC\u03BF \u03AE \u03C4\u03B7\u03BD \u03C0\u03B5\u03C1\u03B9\u03C0\u03BF\u03AF\u03B7\u03C3\u03B7",media:"\u039C\u03B5 \u03C4\u03B7\u03BB\u03B5\u03CC\u03C1\u03B1\u03C3\u03B7 \u03AE \u03BC\u03BF\u03C5\u03C3\u03B9\u03BA\u03AE"},repeat:"\u039A\u03AC\u03B8\u03B5 \u03C6\u03BF\u03C1\u03AC",everyTime:"\u03BA\u03AC\u03B8\u03B5 \u03C6\u03BF\u03C1\u03AC",onlyOnce:"\u03BC\u03AD\u03C7\u03C1\u03B9 \u03BD\u03B1 \u03B3\u03AF\u03BD\u03B5\u03B9",moreChoices:"\u03A0\u03B5\u03C1\u03B9\u03C3\u03C3\u03CC\u03C4\u03B5\u03C1\u03B5\u03C2 \u03B5\u03C0\u03B9\u03BB\u03BF\u03B3\u03AD\u03C2",proof:"\u03A3\u03C5\u03C3\u03BA\u03B5\u03C5\u03AE \u03C0\u03BF\u03C5 \u03B4\u03B5\u03AF\u03C7\u03BD\u03B5\u03B9 \u03CC\u03C4\u03B9 \u03AD\u03B3\u03B9\u03BD\u03B5",noProof:"\u039A\u03B1\u03BC\u03AF\u03B1",state:"\u038C\u03C4\u03B1\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9",dose:{name:"\u0395\u03AF\u03BD\u03B1\u03B9 \u03B4\u03CC\u03C3\u03B7 \u03C6\u03B1\u03C1\u03BC\u03AC\u03BA\u03BF\u03C5;",unsaid:"\u0391\u03BD\u03AC\u03BB\u03BF\u03B3\u03B1 \u03BC\u03B5 \u03C4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1",yes:"\u039D\u03B1\u03B9",no:"\u038C\u03C7\u03B9"},private:"\u0399\u03B4\u03B9\u03C9\u03C4\u03B9\u03BA\u03AE",privateHelp:"\u0394\u03B5\u03BD \u03B5\u03BC\u03C6\u03B1\u03BD\u03AF\u03B6\u03B5\u03C4\u03B1\u03B9 \u03C0\u03BF\u03C4\u03AD \u03C3\u03C4\u03BF\u03C5\u03C2 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AD\u03C2 \u03AE \u03C3\u03C4\u03B7 \u03BB\u03AF\u03C3\u03C4\u03B1 \u03B5\u03C1\u03B3\u03B1\u03C3\u03B9\u03CE\u03BD.",sources:{title:"\u0397\u03BC\u03B5\u03C1\u03BF\u03BB\u03CC\u03B3\u03B9\u03B1 \u03BA\u03B1\u03B9 \u03C0\u03CC\u03C1\u03C4\u03B5\u03C2",calendars:{name:"\u03A4\u03B9 \u03B1\u03BA\u03BF\u03BB\u03BF\u03C5\u03B8\u03B5\u03AF",help:"\u03A6\u03B1\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03C3\u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \u03A3\u03AE\u03BC\u03B5\u03C1\u03B1, \u03BA\u03B1\u03B9 \u03BB\u03AD\u03B3\u03B5\u03C4\u03B1\u03B9 \u03CC\u03C4\u03B1\u03BD \u03C1\u03C9\u03C4\u03AE\u03C3\u03B5\u03C4\u03B5.",add:"\u03A0\u03C1\u03BF\u03C3\u03B8\u03AE\u03BA\u03B7 \u03B7\u03BC\u03B5\u03C1\u03BF\u03BB\u03BF\u03B3\u03AF\u03BF\u03C5"},visitors:{name:"\u03A0\u03BF\u03B9\u03BF\u03C2 \u03AD\u03C1\u03C7\u03B5\u03C4\u03B1\u03B9",help:"\u039A\u03AC\u03B8\u03B5 \u03B3\u03B5\u03B3\u03BF\u03BD\u03CC\u03C2 \u03C3\u03B5 \u03B1\u03C5\u03C4\u03AC \u03BC\u03B5\u03C4\u03C1\u03AC \u03C9\u03C2 \u03B5\u03C0\u03AF\u03C3\u03BA\u03B5\u03C8\u03B7.",add:"\u03A0\u03C1\u03BF\u03C3\u03B8\u03AE\u03BA\u03B7 \u03B7\u03BC\u03B5\u03C1\u03BF\u03BB\u03BF\u03B3\u03AF\u03BF\u03C5 \u03B5\u03C0\u03B9\u03C3\u03BA\u03AD\u03C8\u03B5\u03C9\u03BD"},doors:{name:"\u0397 \u03AD\u03BE\u03BF\u03B4\u03BF\u03C2",help:"\u038C\u03C4\u03B1\u03BD \u03B1\u03BD\u03BF\u03AF\u03B3\u03B5\u03B9 \u03BC\u03AF\u03B1, \u03B1\u03BA\u03BF\u03CD\u03B3\u03BF\u03BD\u03C4\u03B1\u03B9 \u03BF\u03B9 \u03C5\u03C0\u03B5\u03BD\u03B8\u03C5\u03BC\u03AF\u03C3\u03B5\u03B9\u03C2 \u03B3\u03B9\u03B1 \u03C4\u03B7\u03BD \u03AD\u03BE\u03BF\u03B4\u03BF.",add:"\u03A0\u03C1\u03BF\u03C3\u03B8\u03AE\u03BA\u03B7 \u03C0\u03CC\u03C1\u03C4\u03B1\u03C2"},choose:"\u0395\u03C0\u03B9\u03BB\u03BF\u03B3\u03AE",done:"\u03A4\u03AD\u03BB\u03BF\u03C2",none:"\u0394\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03B5\u03C0\u03B9\u03BB\u03B5\u03B3\u03B5\u03AF \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1.",noneToChoose:"\u03A4\u03BF Home Assistant \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03BA\u03AC\u03C4\u03B9 \u03B3\u03B9\u03B1 \u03B5\u03C0\u03B9\u03BB\u03BF\u03B3\u03AE."}}})});function Aa(t,o,e){let s=oe(e);return t.kind==="once"?he(t.at,e):t.kind==="daily"?`${t.days.length===as.length?s.kinds.daily:t.days.map(i=>Dn(i,e)).join(" ")}, ${ce(`${Sa}T${t.time}:00`,e)}`:`${t.kind==="room"?s.inRoom(o(t.room)):t.kind==="activity"?s.activities[t.activity]:s.kinds.leaving}, ${t.repeat?s.everyTime:s.onlyOnce}`}function Nn({how:t,at:o,by:e,sure:s},n,r){let i=oe(r).evidence;return`${(t==="voice"&&!s?i.unsure:i[t])(e??n)} (${he(o,r)})`}function Ta({asked:t,sent_to_phone:o,said_no:e,done:s},n,r){let i=oe(r);return s?Nn(s,n,r):[e?i.saidNo(ce(e.at,r)):i.status.missed,t&&i.asked(t),o&&i.phoned].filter(Boolean).join(" \xB7 ")}var as,Sa,Uo,Dn,Is=u(()=>{"use strict";R();Ns();as=[0,1,2,3,4,5,6],Sa="2024-01-01",Uo=t=>/^\p{Script=Greek}*[ωώ](?!\p{L})/u.test(t)?`\u03BD\u03B1 ${t}`:t,Dn=(t,o)=>z(de(Sa,t),o,{weekday:"short"})});function In(t,o){let e={kind:"daily",time:"09:00",days:as,room:o,activity:"cooking",repeat:!0,...t?.when};return{of:t,text:t?.text??"",...e,at:t?.when.kind==="once"?t.when.at.slice(0,16):"",entity:t?.done_when?.entity_id??"",state:t?.done_when?.state??"",medicine:t?t.medicine?"yes":"no":"",private:t?.private??!1}}function bc({kind:t,at:o,time:e,days:s,room:n,activity:r,repeat:i}){return{kind:t,...{once:{at:o},daily:{time:e,days:s},room:{room:n,repeat:i},activity:{activity:r,repeat:i},leaving:{repeat:i}}[t]}}function Ea(t){return{text:t.text.trim(),when:bc(t),done_when:t.entity?{entity_id:t.entity,state:t.state}:null,medicine:t.medicine?t.medicine==="yes":void 0,private:t.private}}function Oa(t){let o=t.of?Ea(In(t.of,t.room)):{},e=Object.fromEntries(Object.entries(Ea(t)).filter(([n,r])=>JSON.stringify(r)!==JSON.stringify(o[n])));if(!("text"in e))return e;let s=/\p{Script=Greek}/u.test(t.text)?"el":"en";return{...e,language:s,...t.medicine==="yes"&&{medicine:!0}}}var Ha=u(()=>{"use strict";Is()});function xc(t,o,e,s){let n=oe(s);if(t.kind==="once")return ze(n.at,t.at,yt("at",o),{type:"datetime-local"});if(t.kind==="daily"){let r=i=>q(Dn(i,s),t.days.includes(i),()=>{let a=as.filter(d=>t.days.includes(d)!==(d===i));a.length&&o({days:a})});return l`${ze(n.time,t.time,yt("time",o),{type:"time"})}
      <div class="days wrap" role="group" aria-label=${n.days}>${as.map(r)}</div>`}return[t.kind==="room"?Ae(n.room,t.room,e.map(({id:r,name:i})=>[r,i]),yt("room",o)):h,t.kind==="activity"?Ae(n.activity,t.activity,Object.entries(n.activities),yt("activity",o)):h,G(n.repeat,"",t.repeat,r=>{o({repeat:r})})]}function kc({entity:t,state:o},e,s){let[n,r]=[oe(s),s.states[t]],i=Ca(t).map(a=>[a,(r&&s.formatEntityState?.(r,a))??a]);return[Ae(n.proof,t,[["",n.noProof],...ot(s,Object.keys(Ma))],a=>{e({entity:a,state:Ca(a)[0]??""})}),t?Ae(n.state,o,i,yt("state",e)):h]}function Ra(t,o,e,s,n){let r=oe(n),i=d=>{o({private:d})},a=[["",r.dose.unsaid],["yes",r.dose.yes],["no",r.dose.no]];return l`${ze(r.text,t.text,yt("text",o),{most:$c,hint:r.example})}
    ${Ae(r.when,t.kind,Object.entries(r.kinds),yt("kind",o))}
    ${xc(t,o,s,n)}
    <details>
      <summary>${r.moreChoices}</summary>
      <div class="stack">
        ${kc(t,o,n)} ${Ae(r.dose.name,t.medicine,a,yt("medicine",o))}
        ${e&&!t.of?.made.by?G(r.private,r.privateHelp,t.private,i):h}
      </div>
    </details>`}var $c,Ma,yt,Ca,Da=u(()=>{"use strict";y();C();ve();Is();Ns();$c=160,Ma={lock:["locked","unlocked"],cover:["closed","open"],binary_sensor:["on","off"],input_boolean:["on","off"],switch:["off","on"],light:["off","on"]},yt=(t,o)=>e=>{o({[t]:e})},Ca=t=>Ma[t.split(".")[0]??""]??[]});var _c,Sc,ls,Na=u(()=>{"use strict";y();T();C();R();D();ae();Fe();Ha();Da();Is();Ns();_c=["due","missed","waiting","done"],Sc=$`
  .tick {
    display: grid;
    flex: none;
    place-items: center;
    width: 44px;
    height: 44px;
    padding: 0;
    border: 2px solid var(--soft);
    border-radius: 50%;
    color: transparent;
  }
  span.tick {
    border-color: var(--rule);
  }
  .done .tick {
    border-color: transparent;
    background-color: var(--green);
    color: var(--on-green);
  }
  .due .tick {
    border-color: var(--amber-edge);
    background-color: rgba(255, 181, 46, 0.18);
  }
  .tick .icon {
    width: 26px;
    height: 26px;
    stroke-width: 2.6;
  }
  .due .status {
    color: var(--ink);
    font-weight: 700;
  }
  b.sentence {
    display: block;
  }
  [aria-expanded] .icon {
    transform: rotate(180deg);
  }
  [aria-expanded="true"] .icon {
    transform: none;
  }
  .days {
    gap: 6px;
  }
  .days .chip {
    padding: 2px 10px;
  }
`,ls=class extends M{constructor(){super(...arguments);this.listed=this.watch(()=>this.about("care/reminders/list"));this.order=[]}get draft(){return this.mayEdit?this.kept("reminder"):void 0}begin(e){this.keep("reminder",In(e,this.household?.rooms[0]?.id??"")),this.focusOn("form input")}sorted(e){let s=r=>`${_c.indexOf(r.status)} ${r.next??"later"}`,n=e.filter(r=>!this.order.includes(r.id));return this.order.push(...n.sort((r,i)=>s(r).localeCompare(s(i))).map(r=>r.id)),this.order.flatMap(r=>e.filter(i=>i.id===r))}render(){let[e,{answer:s,failure:n},{draft:r}]=[oe(this.hass),this.listed,this],i=this.circle.role==="self"?"":e.onlyShared;if(!s)return this.section(e.title,i,this.pending(n));let a=this.sorted(s.reminders).filter(c=>!this.preview||c.carers_see),d=()=>{this.begin()};return this.section(e.title,i,[this.list(a,e.none,c=>this.reminder(c)),r?this.form(r):this.mayEdit?this.addButton(e.add,d):h])}reminder(e){let[s,{id:n,text:r,status:i}]=[oe(this.hass),e],[a,d]=[i==="done",this.opened===n],c=()=>{this.change(this.about("care/reminders/tick",{reminder_id:n,done:!a}))},p=e.record.find(f=>f.due===e.due)?.done,m=a&&p?Nn(p,this.circle.name,this.hass):i==="waiting"?"":s.status[i];return l`<div class="row ${i}">
        ${this.mayEdit?l`<button class="tick" role="checkbox" aria-checked=${a} aria-label=${r} @click=${c}>
                ${v("tick")}
              </button>`:l`<span class="tick">${v("tick")}</span>`}
        <div class="grow">
          <b class="sentence">${Uo(r)}</b>
          <small class="sentence">${Aa(e.when,f=>this.room(f),this.hass)}</small>
          ${m?l`<small class="status">${m}</small>`:h}
        </div>
        <button
          class="round"
          aria-label="${s.details}: ${r}"
          aria-expanded=${d}
          @click=${()=>this.opened=d?void 0:n}
        >
          ${v("up")}
        </button>
      </div>
      ${d?this.details(e):h}`}details(e){let[s,{id:n,text:r,made:i,record:a,done_when:d},{name:c}]=[oe(this.hass),e,this.circle],p=[s.madeBy(i.by??c),e.medicine&&s.isDose,d&&s.completedBy(d.name),this.own&&(e.carers_see?s.carersSee:s.carersDoNot)],m=()=>{this.begin(e)};return l`<div class="panel stack">
      <p>${p.filter(Boolean).join(" ")}</p>
      ${this.list(a,"",f=>l`<div>
            <p class="sentence">${he(f.due,this.hass)}</p>
            <small>${Ta(f,c,this.hass)}</small>
          </div>`)}
      ${this.mayEdit&&e.editable?l`<div class="wrap">
              <button @click=${m}>${this.care.edit}</button>${this.deleteButton(n,r)}
            </div>`:h}
      ${this.deleting(n,this.about("care/reminders/remove",{reminder_id:n}))}
    </div>`}form(e){let s=oe(this.hass),n=()=>{this.keep("reminder",void 0),this.focusOn(".add")},r=a=>{this.keep("reminder",{...this.draft,...a})},i=L(()=>{let[a,d]=e.of?["update",{reminder_id:e.of.id}]:["add",{}];this.change(this.about(`care/reminders/${a}`,{...d,...Oa(this.draft??e)}),n)});return l`<form class="panel stack" aria-labelledby="form" @submit=${i}>
      <h4 id="form">${e.of?s.change:s.add}</h4>
      ${Ra(e,r,this.own,this.household?.rooms??[],this.hass)}
      <div class="wrap">
        <button class="primary">${this.care.save}</button
        ><button type="button" @click=${n}>${this.care.cancel}</button>
      </div>
    </form>`}};ls.styles=[Z,Sc],g([w()],ls.prototype,"opened",2)});var Ac,Tc,Ec,Ps,Ia=u(()=>{"use strict";y();T();ve();ae();Ns();Ac=["door","garage_door","garage","gate","opening"],Tc=["calendars","visitors","doors"],Ec=({attributes:t})=>Ac.includes(t.device_class??"door"),Ps=class extends M{constructor(){super(...arguments);this.editing=!1;this.listed=this.watch(()=>this.about("care/reminders/list"))}render(){let[e,{answer:s,failure:n}]=[oe(this.hass).sources,this.listed];if(!s)return this.section(e.title,"",this.pending(n));let r=this.mayEdit&&this.editing,i=c=>{let p=s.choices[c].map(m=>Be(m,this.hass));return l`<p><b>${e[c].name}</b><small>${p.join(", ")||e.none}</small></p>`},a=l`<button class="quiet" @click=${()=>this.editing=!r}>
      ${r?e.done:e.choose}
    </button>`,d=this.list(Tc,"",c=>r?this.source(c,s.choices[c]):i(c));return this.section(e.title,"",d,this.mayEdit?a:h)}source(e,s){let n=oe(this.hass).sources,r=m=>{this.change(this.about("care/reminders/sources",{[e]:m.filter(f=>f in this.hass.states)}))},a=(e==="doors"?ot(this.hass,["binary_sensor","cover"],Ec):ot(this.hass,["calendar"])).filter(([m])=>!s.includes(m)),d=m=>{let f=Be(m,this.hass),x=()=>{r(s.filter(S=>S!==m))};return l`<div class="row">
        <span class="grow">${f}</span>
        <button class="quiet" aria-label="${this.care.remove}: ${f}" @click=${x}>${this.care.remove}</button>
      </div>`},c=m=>{r([...s,m])},p=a.length>0;return l`<p><b>${n[e].name}</b><small>${n[e].help}</small></p>
      ${s.map(d)} ${p?es(n[e].add,a,c,this.hass):h}
      ${s.length||p?h:l`<p class="soft">${n.noneToChoose}</p>`}`}};g([w()],Ps.prototype,"editing",2)});function Pn({role:t,guardian:o,agreed:e},s){let n=["reminders","day","alerts","profile"];return s?n:t==="self"?[...n.filter(r=>e||r!=="day"),"memories","choices"]:[...t&&e?n:[],...o?["choices"]:[]]}var be,Pa,La=u(()=>{"use strict";wo();ie();Vi();Xi();ea();ta();sa();oa();na();ra();ia();da();ma();pa();ga();fa();wa();ba();$a();_a();Na();Ia();be=t=>Object.entries(t).map(([o,e])=>(N(`homesense-care-${o}`,e),Ri(`homesense-care-${o}`))),Pa={reminders:[be({reminders:ls}),be({sources:Ps})],day:[be({outline:ts}),be({trends:ss})],alerts:[be({history:Zt}),be({carers:Hs})],profile:[be({about:Wo}),be({drafts:jo,personas:Lt})],memories:[be({things:Lo,memories:Cs}),be({talks:Rs,illustrations:ns,sightings:Ms})],choices:[be({agreement:Ho,"choose-carers":Mo,sharing:No}),be({speech:Io,"safety-pause":Do,companion:Ro,cameras:Co})]}});var Oc,Hc,Cc,$e,Ln=u(()=>{"use strict";y();T();ks();wo();me();C();D();ie();I();Ht();Y();zi();Fe();La();Oo();N("homesense-care-urgent",It);Oc=3,Hc=30,Cc=$`
  .tabs {
    padding-bottom: 16px;
    border-bottom: 1px solid var(--rule);
  }
  .whom [aria-pressed="true"] {
    border-color: var(--accent);
    background-color: var(--tint);
    color: inherit;
  }
  .preview {
    background: var(--tint);
  }
  .preview b {
    flex: 1 1 180px;
  }
  .small-print {
    margin-top: 8px;
  }
`,$e=class extends P{constructor(){super(...arguments);this.previewing=!1;this.changes=0;this.unsaved=new Map;this.circles=new b(this,()=>this.household?.care?{type:"homesense/care/circles"}:void 0,{after:()=>[this.changes,this.guarding],fresh:()=>this.guarding?Oc:Hc});this.changed=()=>{this.chosen=this.circle?.id,this.changes+=1}}get circle(){let e=this.circles.answer?.residents??[],s=e.find(r=>r.role==="self"),n=s?.agreed?s:e.find(r=>r.agreed)??s??e[0];return e.find(r=>r.id===this.chosen)??n}get asCarers(){return this.previewing&&this.circle?.role==="self"&&this.circle.agreed}get shownTab(){let e=this.circle?Pn(this.circle,this.asCarers):[];return e.find(s=>s===this.tab)??e[0]}get guarding(){return!!this.circle?.guardian&&this.shownTab==="choices"}corner(){let[e,{circle:s}]=[Se(this.hass),this];if(!s||this.asCarers)return h;if(s.role!=="self")return l`<small>${s.name} · ${e.youAre[s.role??"guardian"]}</small>`;let n=()=>{this.previewing=!0,this.focusOn(".preview button")};return s.agreed?l`<button class="quiet" @click=${n}>${v("eye")}${e.preview.start}</button>`:h}body(e){let[s,n]=[Se(this.hass),fe(e,this.hass)];return e.care?l`<homesense-care-urgent
        .hass=${this.hass}
        .household=${e}
        .circles=${this.circles.answer?.residents??[]}
        @care-changed=${this.changed}
      ></homesense-care-urgent>
      ${n&&l`<p class="notice" role="status">${v(n.icon)}${n.text}</p>`} ${this.content()}
      <small class="small-print ruled">${s.notMedical}</small>`:l`<p class="notice">${v("warning")}${s.tooOld}</p>`}content(){let[e,{circle:s,shownTab:n}]=[Se(this.hass),this];if(!this.circles.answer)return this.pending(this.circles.failure);if(!s||!n)return l`<p class="soft">${e.nobody}</p>`;let r=Pn(s,this.asCarers).map(d=>q(e.tabs[d],d===n,()=>this.tab=d)),i=Pa[n].map(d=>l`<div class="stack">${d.map(c=>this.section(c))}</div>`),a=s.role==="self"&&!s.agreed&&n!=="choices";return l`${this.asCarers?this.banner():this.whom(s)}
      <div class="tabs wrap" role="group" aria-label=${e.sections}>${r}</div>
      ${a?l`<p class="notice">${v("shield")}${e.off}</p>`:h}
      ${ct(s.id,l`<div class="columns" @care-changed=${this.changed}>${i}</div>`)}`}whom(e){let s=this.circles.answer?.residents??[];return s.length<2?h:l`<div class="whom wrap" role="group" aria-label=${Se(this.hass).whom}>
      ${s.map(n=>q(n.name,n===e,()=>this.chosen=n.id))}
    </div>`}banner(){let e=Se(this.hass).preview,s=()=>{this.previewing=!1,this.focusOn(".header button")};return l`<div class="preview panel wrap">
      ${v("eye")}<b id="preview">${e.banner}</b>
      <button aria-describedby="preview" @click=${s}>${e.end}</button>
    </div>`}section(e){return fo`<${e} .hass=${this.hass} .household=${this.household} .circle=${this.circle}
      .preview=${this.asCarers} .changes=${this.changes} .unsaved=${this.unsaved}></${e}>`}};$e.kind={tag:"homesense-care-card",words:Se,size:14,minColumns:12},$e.styles=[j,Z,Cc],g([w()],$e.prototype,"chosen",2),g([w()],$e.prototype,"tab",2),g([w()],$e.prototype,"previewing",2),g([w()],$e.prototype,"changes",2)});var qo,Wa=u(()=>{"use strict";V();qo=E({picker:{name:"HomeSense first week",description:"What has been heard so far, and when the lamps can light. It hides itself once they have."},title:"Your first week",earliest:t=>`The lamps can light on ${t} at the earliest.`,notYet:"A few steps, and about three days of ordinary talk, light the lamps.",lit:"The lamps have lit, so this card shows only while you edit the dashboard.",steps:"Getting started",done:"Done",toDo:"To do",sentinel:{name:"Place a sentinel",help:"It is a room microphone. Put it where you talk most."},join:{name:"Join, and let your talk count if you wish",help:"Do this in the Me card, on your own login."},enrol:{name:"Teach it your voice",help:"Read eight lines aloud from the Me card."},others:{name:"Invite the others",help:"Only talk between two or more people who have agreed counts."},heard:"Heard so far",conversations:(t,o)=>`${t} of ${o} conversations`,days:(t,o)=>`Talk on ${t} of ${o} days`,counted:"Each day is counted after midnight.",listened:"Time listened to"},{el:{picker:{name:"\u03A0\u03C1\u03CE\u03C4\u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 HomeSense",description:"\u03A4\u03B9 \u03AD\u03C7\u03B5\u03B9 \u03B1\u03BA\u03BF\u03C5\u03C3\u03C4\u03B5\u03AF \u03C9\u03C2 \u03C4\u03CE\u03C1\u03B1 \u03BA\u03B1\u03B9 \u03C0\u03CC\u03C4\u03B5 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03B1\u03BD\u03AC\u03C8\u03BF\u03C5\u03BD \u03BF\u03B9 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2. \u039A\u03C1\u03CD\u03B2\u03B5\u03C4\u03B1\u03B9 \u03BC\u03CC\u03BB\u03B9\u03C2 \u03B1\u03BD\u03AC\u03C8\u03BF\u03C5\u03BD."},title:"\u0397 \u03C0\u03C1\u03CE\u03C4\u03B7 \u03C3\u03B1\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",earliest:t=>`\u039F\u03B9 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03B1\u03BD\u03AC\u03C8\u03BF\u03C5\u03BD \u03C4\u03BF \u03BD\u03C9\u03C1\u03AF\u03C4\u03B5\u03C1\u03BF: ${t}.`,notYet:"\u039B\u03AF\u03B3\u03B1 \u03B2\u03AE\u03BC\u03B1\u03C4\u03B1 \u03BA\u03B1\u03B9 \u03C0\u03B5\u03C1\u03AF\u03C0\u03BF\u03C5 \u03C4\u03C1\u03B5\u03B9\u03C2 \u03B7\u03BC\u03AD\u03C1\u03B5\u03C2 \u03BA\u03B1\u03B8\u03B7\u03BC\u03B5\u03C1\u03B9\u03BD\u03AE\u03C2 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1\u03C2 \u03B1\u03BD\u03AC\u03B2\u03BF\u03C5\u03BD \u03C4\u03B9\u03C2 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2.",lit:"\u039F\u03B9 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2 \u03AC\u03BD\u03B1\u03C8\u03B1\u03BD, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B7 \u03BA\u03AC\u03C1\u03C4\u03B1 \u03C6\u03B1\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03BC\u03CC\u03BD\u03BF \u03CC\u03C3\u03BF \u03B5\u03C0\u03B5\u03BE\u03B5\u03C1\u03B3\u03AC\u03B6\u03B5\u03C3\u03C4\u03B5 \u03C4\u03BF\u03BD \u03C0\u03AF\u03BD\u03B1\u03BA\u03B1.",steps:"\u03A0\u03C1\u03CE\u03C4\u03B1 \u03B2\u03AE\u03BC\u03B1\u03C4\u03B1",done:"\u0388\u03B3\u03B9\u03BD\u03B5",toDo:"\u0395\u03BA\u03BA\u03C1\u03B5\u03BC\u03B5\u03AF",sentinel:{name:"\u03A4\u03BF\u03C0\u03BF\u03B8\u03B5\u03C4\u03AE\u03C3\u03C4\u03B5 \u03AD\u03BD\u03B1\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC",help:"\u0395\u03AF\u03BD\u03B1\u03B9 \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03BF \u03B4\u03C9\u03BC\u03B1\u03C4\u03AF\u03BF\u03C5. \u0392\u03AC\u03BB\u03C4\u03B5 \u03C4\u03BF\u03BD \u03B5\u03BA\u03B5\u03AF \u03C0\u03BF\u03C5 \u03BC\u03B9\u03BB\u03AC\u03C4\u03B5 \u03C0\u03B9\u03BF \u03C0\u03BF\u03BB\u03CD."},join:{name:"\u0393\u03AF\u03BD\u03B5\u03C4\u03B5 \u03BC\u03AD\u03BB\u03BF\u03C2 \u03BA\u03B1\u03B9, \u03B1\u03BD \u03B8\u03AD\u03BB\u03B5\u03C4\u03B5, \u03B1\u03C6\u03AE\u03C3\u03C4\u03B5 \u03C4\u03B9\u03C2 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2 \u03C3\u03B1\u03C2 \u03BD\u03B1 \u03BC\u03B5\u03C4\u03C1\u03BF\u03CD\u03BD",help:"\u03A3\u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \xAB\u0395\u03B3\u03CE\xBB, \u03B1\u03C0\u03CC \u03C4\u03BF\u03BD \u03B4\u03B9\u03BA\u03CC \u03C3\u03B1\u03C2 \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC."},enrol:{name:"\u039C\u03AC\u03B8\u03B5\u03C4\u03AD \u03C4\u03BF\u03C5 \u03C4\u03B7 \u03C6\u03C9\u03BD\u03AE \u03C3\u03B1\u03C2",help:"\u0394\u03B9\u03B1\u03B2\u03AC\u03C3\u03C4\u03B5 \u03B4\u03C5\u03BD\u03B1\u03C4\u03AC \u03BF\u03BA\u03C4\u03CE \u03B3\u03C1\u03B1\u03BC\u03BC\u03AD\u03C2 \u03B1\u03C0\u03CC \u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \xAB\u0395\u03B3\u03CE\xBB."},others:{name:"\u039A\u03B1\u03BB\u03AD\u03C3\u03C4\u03B5 \u03BA\u03B1\u03B9 \u03C4\u03BF\u03C5\u03C2 \u03AC\u03BB\u03BB\u03BF\u03C5\u03C2",help:"\u039C\u03B5\u03C4\u03C1\u03AC \u03BC\u03CC\u03BD\u03BF \u03B7 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1 \u03B1\u03BD\u03AC\u03BC\u03B5\u03C3\u03B1 \u03C3\u03B5 \u03B4\u03CD\u03BF \u03AE \u03C0\u03B5\u03C1\u03B9\u03C3\u03C3\u03CC\u03C4\u03B5\u03C1\u03BF\u03C5\u03C2 \u03C0\u03BF\u03C5 \u03C3\u03C5\u03BC\u03C6\u03CE\u03BD\u03B7\u03C3\u03B1\u03BD."},heard:"\u03A4\u03B9 \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03C9\u03C2 \u03C4\u03CE\u03C1\u03B1",conversations:(t,o)=>`${t} \u03B1\u03C0\u03CC ${o} \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2`,days:(t,o)=>`\u039A\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1 \u03C3\u03B5 ${t} \u03B1\u03C0\u03CC ${o} \u03B7\u03BC\u03AD\u03C1\u03B5\u03C2`,counted:"\u039A\u03AC\u03B8\u03B5 \u03B7\u03BC\u03AD\u03C1\u03B1 \u03BC\u03B5\u03C4\u03C1\u03B9\u03AD\u03C4\u03B1\u03B9 \u03BC\u03B5\u03C4\u03AC \u03C4\u03B1 \u03BC\u03B5\u03C3\u03AC\u03BD\u03C5\u03C7\u03C4\u03B1.",listened:"\u03A7\u03C1\u03CC\u03BD\u03BF\u03C2 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7\u03C2"}})});var ja,Mc,nt,Wn=u(()=>{"use strict";y();T();Ue();me();C();R();D();We();I();Y();Wa();ja=30,Mc=$`
  .lead {
    margin-top: -10px;
    font-size: 1.1rem;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr));
    gap: 20px 40px;
  }
  .number {
    display: grid;
    flex: none;
    place-items: center;
    width: 32px;
    height: 32px;
    border: 2px solid var(--accent);
    border-radius: 50%;
    color: var(--accent);
    font-weight: 700;
  }
  .done .number {
    background: var(--accent);
    color: var(--on-accent);
  }
  .days {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    gap: 6px;
    margin-top: 6px;
    text-align: center;
  }
  .days i {
    display: block;
    height: 36px;
    border-radius: 6px;
    background: linear-gradient(0deg, var(--accent) var(--heard, 0%), transparent 0), var(--hatch);
  }
  .days .ahead {
    border: 1px dashed var(--rule);
    background: none;
  }
`,nt=class extends P{constructor(){super(...arguments);this.preview=!1;this.connectedWhileHidden=!0;this.progress=new b(this,()=>({type:"homesense/progress"}),{after:()=>[this.household?.week,this.household?.rooms],fresh:e=>e?.lit?void 0:ja});this.me=new b(this,()=>({type:"homesense/residents/get"}),{after:()=>this.progress.answer,fresh:()=>this.hidden?void 0:ja})}updated(){let s=this.parentElement?.localName==="hui-card"&&!this.preview&&(!this.household||(this.progress.answer?.lit??!0));if(s===this.hidden)return;this.hidden=s;let n={value:!s};this.dispatchEvent(new CustomEvent("card-visibility-changed",{detail:n,bubbles:!0,composed:!0}))}body({week:e}){let[s,n,r]=[this.progress.answer,this.me.answer,qo(this.hass)];if(!s)return this.pending(this.progress.failure);let i=[{...r.sentinel,done:s.sentinels>0,link:pt(this.hass)},{...r.join,done:!!n?.consents.reflection},{...r.enrol,done:!!n?.enrolled},{...r.others,done:s.residents>1}],a=s.sentinels&&s.residents>1?s.earliest:null,d=a&&z(a,this.hass,{weekday:"long",day:"numeric",month:"long"}),c=m=>Math.max(...Object.values(e.lamps).map(f=>f[m])),p=(m,f)=>l`<label
        >${f(c(m),e.needs[m])}<progress max=${e.needs[m]} value=${c(m)}></progress
      ></label>`;return l`<p class="lead">${s.lit?r.lit:d?r.earliest(d):r.notYet}</p>
      <div class="columns">
        <ol class="stack" role="list" aria-label=${r.steps}>
          ${i.map((m,f)=>l`<li class="row ${m.done?"done":""}">
                <span class="number" role="img" aria-label=${m.done?r.done:r.toDo}>
                  ${m.done?v("tick"):f+1}
                </span>
                <p><b>${m.name}</b><small>${m.help} ${m.done?h:m.link}</small></p>
              </li>`)}
        </ol>
        <section class="stack">
          <p><b>${r.heard}</b><small>${r.counted}</small></p>
          ${p("exchanges",r.conversations)} ${p("days",r.days)} ${this.days(s)}
        </section>
      </div>`}days({days:e}){let s=({day:n,coverage:r})=>l`<li>
        <i class=${r===null?"ahead":""} style=${F({"--heard":`${100*(r??0)}%`})}></i>
        <small>${z(n,this.hass,{weekday:"short"})}</small>
        ${r===null?h:l`<span class="unseen">${Rt(r,this.hass)}</span>`}
      </li>`;return l`<div>
      <p id="listened">${qo(this.hass).listened}</p>
      <ul class="days" role="list" aria-labelledby="listened">
        ${e.map(s)}
      </ul>
    </div>`}};nt.kind={tag:"homesense-first-week-card",words:qo,size:7,minColumns:9},nt.styles=[O,j,Mc],g([_({type:Boolean})],nt.prototype,"preview",2)});var Ua,qa=u(()=>{"use strict";y();Ua=$`
  .sentinels {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 250px), 1fr));
    gap: 8px;
  }
  .sentinels .icon {
    width: 38px;
    height: 38px;
    padding: 8px;
    border-radius: 50%;
    background: var(--wash);
  }
  .sentinels li {
    gap: 12px;
    padding: 10px 12px;
  }
  [data-health="listening"] .icon {
    background: var(--accent);
    color: var(--on-accent);
  }
  .sentinels .warn .icon {
    background: var(--amber);
    color: #3a2600;
  }
  .warn small {
    color: inherit;
  }
  .filters {
    gap: 8px 24px;
    margin-top: -8px;
  }
  .room {
    gap: 4px;
  }
  .lane {
    display: grid;
    grid-template-columns: 6.2em 1fr;
    align-items: center;
    gap: 4px;
  }
  .lane div {
    position: relative;
    height: 18px;
    border-radius: 5px;
    box-shadow: inset 0 0 0 1px var(--wash);
  }
  .lane div > * {
    position: absolute;
    height: 100%;
    white-space: nowrap;
  }
  .axis {
    margin-bottom: -12px;
  }
  .axis div {
    box-shadow: none;
  }
  .axis small {
    padding-left: 4px;
    border-left: 1px solid var(--rule);
    font-size: 0.86rem;
  }
  .listened div {
    height: 6px;
    --sound: rgba(127, 127, 127, 0.6);
  }
  .heard {
    background: var(--wash);
  }
  .bar,
  .swatch {
    border-radius: 5px;
    background: var(--sound, var(--soft));
  }
  .swatch {
    width: 10px;
    height: 10px;
  }
  .kinds .chip[aria-pressed="true"] {
    background-color: var(--tint);
    color: inherit;
  }
  .kinds .chip[aria-pressed="false"] {
    color: var(--soft);
    text-decoration: line-through;
  }
  /* No green or amber: these are not lamps. */
  .cooking {
    --sound: #d1663f;
  }
  .water_use {
    --sound: #3a93cf;
  }
  .media {
    --sound: #8a6fd1;
  }
  .laughter {
    --sound: #d65c93;
  }
  .dog {
    --sound: #9c7d5c;
  }
  .alarm {
    --sound: var(--danger);
  }
`});function Wt(t,o){let e=[];return t.forEach((s,n)=>{if(!o(s))return;let r=e[e.length-1];r?.[1]===n-1?r[1]=n:e.push([n,n])}),e}var jn=u(()=>{"use strict"});function za(t,o){let e=(s,n)=>Un(t,n)%Rc?h:l`<small style=${Fo(t,[n,n])}>${Ot(Un(t,n),o)}</small>`;return l`<div class="lane axis" aria-hidden="true">
    <span></span>
    <div>${t.hours.map(e)}</div>
  </div>`}function Ba(t,o,e,s){let n=tt(s),r=o.slice(0,t.hours_over),i=(a,d,c)=>{let p=Wt(r,c),m=p.map(([f,x])=>[f,x+1].map(S=>Ot(Un(t,S),s)).join("\u2013"));return l`<div class="lane ${a}" role="img" aria-label="${d}: ${m.join(", ")||n.none}">
      <small>${d}</small>
      <div>
        ${Wt(r,f=>f!==null).map(f=>l`<i class="heard" style=${Fo(t,f)}></i>`)}
        ${Wt(r,f=>f===null).map(f=>l`<i class="gap" style=${Fo(t,f)}></i>`)}
        ${p.map((f,x)=>l`<i class="bar" title=${m[x]} style=${Fo(t,f)}></i>`)}
      </div>
    </div>`};return[i("listened",n.listened,a=>a!==null),e.filter(a=>r.some(d=>d?.includes(a))).map(a=>i(a,n.sound[a],d=>!!d?.includes(a)))]}var Fa,Rc,Un,Fo,Va=u(()=>{"use strict";y();Ue();R();jn();uo();Fa=["cooking","water_use","media","laughter","dog","alarm"],Rc=6,Un=(t,o)=>Number(t.hours[o]?.slice(11,13)??0),Fo=(t,[o,e])=>F({left:`${100*o/t.hours.length}%`,width:`${100*(e+1-o)/t.hours.length}%`})});function Ic({name:t,room:o,online:e},{problems:s,pause:n,rooms:r,ready:i,broker:a}){let d=p=>s.some(m=>m.kind===p&&m.subject===t),c=r.find(p=>p.id===o)?.mode??"off";return d("sentinel_clash")?"clash":!e||!a?"offline":d("sentinel_deaf")?"deaf":c==="off"?c:n.paused?"paused":i?c==="full"?"listening":c:"starting"}var Dc,Nc,Ga,Ee,qn=u(()=>{"use strict";y();T();me();C();R();D();I();Y();K();qa();Va();uo();Dc=10,Nc=300,Ga={listening:"microphone",safety_only:"shield",off:"muted",paused:"muted",starting:"clock"};Ee=class extends P{constructor(){super(...arguments);this.muted=[];this.sentinels=new b(this,()=>({type:"homesense/sentinels/list"}),{fresh:()=>Dc});this.house=new b(this,()=>({type:"homesense/house/day",day:this.day}),{after:()=>this.household?.rooms,fresh:()=>Nc})}updated(){this.house.failure?.code==="not_found"&&(this.day=void 0)}body(e){let[s,n,r]=[this.sentinels.answer?.sentinels,this.house.answer,tt(this.hass)];if(!s)return this.pending(this.sentinels.failure);if(!s.length)return l`<p class="notice">
        ${v("microphone")}<span>${A(this.hass).noSentinel} ${pt(this.hass)}</span>
      </p>`;let i=d=>{let c=Ic(d,e);return l`<li class="notice ${Ga[c]?"":"warn"}" data-health=${c}>
        ${v(Ga[c]??"warning")}
        <p><b>${d.name}</b><small>${r.health[c]}</small></p>
      </li>`},a=e.problems.some(d=>d.kind==="falling_behind");return l`<ul class="sentinels" role="list" aria-label=${r.sentinels}>
        ${s.map(i)}
      </ul>
      ${a?l`<p class="notice warn">${v("clock")}${r.behind}</p>`:h}
      ${n?this.sounds(n,e):this.pending(this.house.failure)}`}sounds(e,{ready:s,models:n}){let r=tt(this.hass),i=e.rooms.flatMap(({hours:k,...H})=>k?[{...H,hours:k}]:[]),a=e.rooms.filter(k=>!k.hours).map(k=>k.name),d=i.find(k=>k.id===this.room),c=d?[d]:i,p=Fa.filter(k=>c.some(H=>H.hours.some(Me=>Me?.includes(k)))),m=p.filter(k=>!this.muted.includes(k)),f=k=>()=>this.muted=this.muted.includes(k)?this.muted.filter(H=>H!==k):[...this.muted,k],x=l`<div class="wrap" role="group" aria-label=${r.rooms}>
      ${q(r.all,!d,()=>this.room=void 0)}
      ${i.map(k=>q(k.name,k===d,()=>this.room=k.id))}
    </div>`,S=l`<div class="wrap kinds" role="group" aria-label=${r.kinds}>
      ${p.map(k=>q(l`<i class="swatch ${k}"></i>${r.sound[k]}`,m.includes(k),f(k)))}
    </div>`;return l`<div class="header ruled">
        <h3>${r.day}</h3>
        ${this.days(e)}
      </div>
      <div class="header filters">${i.length>1?x:h} ${p.length?S:h}</div>
      ${c.length?za(e,this.hass):h}
      ${c.map(k=>l`<section class="room stack">
            <h4>${k.name}</h4>
            ${Ba(e,k.hours,m,this.hass)}
          </section>`)}
      <div class="key" aria-hidden="true">
        <span><i class="gap"></i>${A(this.hass).unheard}</span>
      </div>
      <small>
        ${s&&!n.sounds?r.soundsOff:h}
        ${a.length?r.hidden(a.join(", ")):h} ${r.never}
      </small>`}days({day:e,first_day:s,last_day:n}){let r=tt(this.hass),i=a=>s<=a&&a<=n?()=>this.day=a===n?void 0:a:void 0;return we(e===n?r.today:z(e,this.hass,{weekday:"short",day:"numeric",month:"short"}),{label:r.earlier,go:i(de(e,-1))},{label:r.later,go:i(de(e,1))})}};Ee.kind={tag:"homesense-house-card",words:tt,size:12,minColumns:9},Ee.styles=[O,j,Ua],g([w()],Ee.prototype,"day",2),g([w()],Ee.prototype,"room",2),g([w()],Ee.prototype,"muted",2)});var Pc,Lc,Wc,vt,Ya=u(()=>{"use strict";y();T();C();D();ie();Y();xo();Pc=300,Lc=["wait","everywhere","phone"],Wc=$`
  .text {
    flex: 3 1 260px;
  }
  .field:not(.text) {
    flex-basis: 170px;
  }
`,vt=class extends Q{constructor(){super(...arguments);this.sending=!1;this.send=L((e,s)=>{let n=e("text");if(!n||this.busy)return;[this.sending,this.result]=[!0,void 0];let r={type:"homesense/announce",residents:[this.person.id],text:n,if_unknown:e("fallback")};this.act(r,({results:[i]})=>{[this.sending,this.result]=[!1,i],i?.outcome!=="failed"&&e("text")===n&&s.reset()})})}firstUpdated(){this.renderRoot.querySelector("input")?.focus()}get busy(){return this.sending&&!this.failure}render(){let e=pe(this.hass).message;return l`<div class="panel stack">
      <form class="wrap" @submit=${this.send}>
        <label class="field text">
          ${e.to(this.person.name)}
          <input name="text" required maxlength=${Pc} autocomplete="off" enterkeyhint="send" />
        </label>
        <label class="field">
          ${e.ifUnknown}
          <select name="fallback">
            ${Lc.map(s=>l`<option value=${s}>${e.fallback[s]}</option>`)}
          </select>
        </label>
        <button class="primary" aria-disabled=${this.busy}>${e.send}</button>
      </form>
      <div aria-live="polite">${this.outcome()}</div>
      ${this.trouble()}
    </div>`}outcome(){let[e,{result:s}]=[pe(this.hass).message,this];if(!s)return l`<small>${this.busy?e.sending:e.cloud}</small>`;let{outcome:n,reason:r,phone:i}=s,a=n==="played"?{}:e[n],d=n==="played"?i?e.pushed:e.played:a[r??""]??a.other,c={played:"tick",waiting:"clock",failed:"warning"}[n];return d?l`<p class="row">${v(c)}${d}</p>`:h}};vt.styles=[O,Wc],g([_({attribute:!1})],vt.prototype,"person",2),g([w()],vt.prototype,"sending",2),g([w()],vt.prototype,"result",2)});var jc,Uc,Ve,Fn=u(()=>{"use strict";y();T();Et();me();C();R();D();ie();I();Ht();Y();kn();vo();Ya();An();Tn();xo();N("homesense-intercom-message",vt);jc=60,Uc=.75,Ve=class extends P{constructor(){super(...arguments);this.me=new b(this,()=>({type:"homesense/residents/get"}));this.everyone=new b(this,()=>({type:"homesense/residents/list"}),{fresh:()=>jc})}disconnectedCallback(){super.disconnectedCallback(),this.call?.hangUp(),this.call=void 0}willUpdate(e){super.willUpdate(e),this.household||this.call?.end("lost")}dial(e){Qt()||this.call?.over===!1||(this.call=new Jt(e,this.hass.connection,()=>{this.requestUpdate()}),this.focusOn(".call button"))}absent(){return[this.call&&l`<p role="alert">${Sn(this.call,pe(this.hass))}</p>`,super.absent()]}body(e){let[s,{voice:n},r]=[pe(this.hass),e,fe(e,this.hass)];if(!n)return l`<p class="notice">${v("warning")}${s.tooOld}</p>`;if(this.call)return this.calling(this.call);let i=Qt(),a=d=>{this.act({type:"homesense/voice/settings",...d})};return l`${r&&l`<p class="notice" role="status">${v(r.icon)}${r.text}</p>`}
      ${i&&l`<p class="notice warn" id="why">${v("muted")}${s.hindrance[i]}</p>`}
      ${this.people(e)}
      <details class="ruled">
        <summary>${s.household}</summary>
        <div class="stack">
          ${Vt(s.quiet,n.quiet_hours,this.hass,d=>{a({quiet_hours:d})})}
          ${G(s.carry.name,s.carry.help,n.carry_questions,d=>{a({carry_questions:d})})}
          ${this.trouble()}
        </div>
      </details>`}people(e){let{answer:s,failure:n}=this.everyone;if(!s||!(this.me.answer??this.me.failure))return this.pending(n);let r=s.residents.filter(i=>i.id!==this.me.answer?.id);return r.length?l`<ul class="stack" role="list">
      ${ge(r,i=>i.id,i=>this.person(i,e))}
    </ul>`:l`<p class="soft">${pe(this.hass).nobody}</p>`}person(e,s){let[n,r,i]=[pe(this.hass),this.writing===e.id,!!Qt()];return l`<li class="stack">
      <div class="person row">
        ${_n(e.name)}
        <span class="grow"><b>${e.name}</b><small>${this.place(e,s)}</small></span>
        <button
          aria-label=${n.message.to(e.name)}
          aria-expanded=${r}
          @click=${()=>this.writing=r?void 0:e.id}
        >
          ${v("message")}<span>${n.message.name}</span>
        </button>
        <button
          class="primary"
          data-calls=${e.id}
          aria-label=${n.callName(e.name)}
          aria-disabled=${i}
          aria-describedby=${i?"why":h}
          @click=${()=>{this.dial(e)}}
        >
          ${v("phone")}<span>${n.call}</span>
        </button>
      </div>
      ${r?l`<homesense-intercom-message .hass=${this.hass} .person=${e}></homesense-intercom-message>`:h}
    </li>`}place({id:e},{voice:s,rooms:n}){let[r,i]=[pe(this.hass).place,s?.residents.find(c=>c.id===e)];if(!i?.room)return i?r.unknown:h;let a=(n.find(c=>c.id===i.room)??this.hass.areas?.[i.room])?.name??i.room,d=i.age_minutes?r.ago(_e(i.age_minutes,"minute",this.hass)):r.now;return`${(i.confidence??0)<Uc?r.probably(a):a} \xB7 ${d}`}calling(e){return bo(e,pe(this.hass),()=>{[this.call,this.writing]=[void 0,void 0],this.focusOn(`[data-calls="${CSS.escape(e.person.id)}"]`)})}};Ve.kind={tag:"homesense-intercom-card",words:pe,size:6,minColumns:9},Ve.styles=[O,j,$o],g([w()],Ve.prototype,"call",2),g([w()],Ve.prototype,"writing",2)});var ds,Ka,Qa,Ls=u(()=>{"use strict";ds=["warmth","joy","withdrawal","tension"],Ka=["full","safety_only","off"],Qa=["reflection","share_room","intercom","care","ambience"]});function Fc({colour:t,progress:o}){switch(t){case"green":return ee`<circle class="halo" cx="50" cy="50" r="47"/><circle class="lit" cx="50" cy="50" r="41"/>
        ${Ja("m77 83.5 4.2 4.2 7.8-8.7")}`;case"amber":return ee`<g transform="rotate(45 50 50)">
          <rect class="halo" x="8" y="8" width="84" height="84" rx="23"/>
          <rect class="lit" x="14" y="14" width="72" height="72" rx="17"/>
        </g>${Ja("M83 76v7.5m0 6v.1")}`;case"grey":return ee`<circle class="unlit" cx="50" cy="50" r="46" pathLength="36"/>
        ${o?ee`<circle class="progress" cx="50" cy="50" r="46" pathLength="1"
                stroke-dasharray="${o} 1" transform="rotate(-90 50 50)"/>`:h}`}}function Za(t,o){return l`<svg class="face" viewBox="0 0 100 100" aria-hidden="true">
    ${Fc(o)}
    <g class="glyph" transform="translate(28.4 28.4) scale(1.8)">${qc[t]}</g>
  </svg>`}function Xa(t,o){return l`<svg class="ring" viewBox="0 0 100 100" aria-hidden="true">
    <circle class=${t===null?"unlit":"track"} cx="50" cy="50" r="43" pathLength="24" />
    ${t?ee`<circle class="arc" cx="50" cy="50" r="43" pathLength="10" stroke-dasharray="${t} 10"
            transform="rotate(-90 50 50)"/>`:h}
    <text x="50" y="61">${o}</text>
  </svg>`}var qc,Ja,el=u(()=>{"use strict";y();qc={warmth:ee`<path d="M12 20.5C6 16.2 3 12.8 3 9a4.7 4.7 0 0 1 9-1.9A4.7 4.7 0 0 1 21 9c0 3.8-3 7.2-9 11.5z"/>`,joy:ee`<circle cx="12" cy="12" r="4.2"/>
    <path d="M12 2v2.2M12 19.8V22M2 12h2.2M19.8 12H22M4.9 4.9l1.6 1.6M17.5 17.5l1.6 1.6M4.9 19.1l1.6-1.6M17.5 6.5l1.6-1.6"/>`,withdrawal:ee`<path fill="none" d="M4 20.5h16M6.5 20.5v-16a1 1 0 0 1 1-1h9a1 1 0 0 1 1 1v16"/>
    <circle cx="14" cy="12.5" r=".5"/>`,tension:ee`<path fill="none" d="m2.5 15.5 3.8-8 3.8 9 3.8-9 3.8 9 3.8-8"/>`},Ja=t=>ee`
  <circle class="badge" cx="83" cy="83" r="14"/><path class="mark" d=${t}/>`});var rt,zo=u(()=>{"use strict";V();rt=E({picker:{name:"HomeSense lamps",description:"The household's week in four lamps: warmth, joy, withdrawal and tension."},title:"Our week",green:{warmth:{word:"Present",detail:"Care and kindness were heard"},joy:{word:"Present",detail:"Shared fun was heard"},withdrawal:{word:"Low",detail:"Green means little shutting out"},tension:{word:"Low",detail:"Green means little friction"}},amber:{warmth:{word:"Worth noticing",detail:"Few warm words were heard"},joy:{word:"Worth noticing",detail:"Little shared fun was heard"},withdrawal:{word:"Worth noticing",detail:"Some shutting out was heard"},tension:{word:"Worth noticing",detail:"Some friction was heard"}},grey:{exchanges:(t,o)=>`${t} of ${o} conversations so far`,exchangesThen:(t,o)=>`${t} of the ${o} conversations needed`,days:(t,o)=>`Talk on ${t} of the ${o} days needed`,cannotJudge:{word:"Cannot tell",detail:"Not yet readable in your language"},noneYet:{word:"None heard yet",detail:"There may be some it missed"},unknown:{word:"Not known",detail:""}},hint:"Tap a lamp to see why",noConnection:"It takes two lit lamps",why:{about:{warmth:"Affection, care, reassurance and thanks. Routine politeness does not count.",joy:"Laughing, playing, teasing and celebrating together.",withdrawal:"Someone reaches out, and the talk is closed down. Silence does not count.",tension:"Criticism, irritation or sarcasm between those present. Calm disagreement does not count."},welcome:(t,o)=>`This week is at ${t}. The lamp is green from ${o} up.`,unwelcome:(t,o)=>`This week is at ${t}. The lamp is green below ${o}.`,higher:t=>`That is more than our usual ${t}.`,usual:t=>`That is about our usual ${t}.`,lower:t=>`That is less than our usual ${t}.`,noUsual:"After three lit weeks it is also compared with our usual.",needs:(t,o)=>`Grey is not green: a lamp needs ${t} conversations on ${o} different days.`,noneYet:"It stays grey until this has been heard once. Until then, having none and missing it look the same.",cannotJudge:"There was enough talk, but this could not be judged in it.",machine:"A machine read the words, and it can misread them.",thisWeek:"This week",ourUsual:"Our usual"}},{el:{picker:{name:"\u039B\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2 HomeSense",description:"\u0397 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 \u03C4\u03BF\u03C5 \u03C3\u03C0\u03B9\u03C4\u03B9\u03BF\u03CD \u03C3\u03B5 \u03C4\u03AD\u03C3\u03C3\u03B5\u03C1\u03B9\u03C2 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2: \u03B6\u03B5\u03C3\u03C4\u03B1\u03C3\u03B9\u03AC, \u03C7\u03B1\u03C1\u03AC, \u03B1\u03C0\u03CC\u03C3\u03C5\u03C1\u03C3\u03B7 \u03BA\u03B1\u03B9 \u03AD\u03BD\u03C4\u03B1\u03C3\u03B7."},title:"\u0397 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 \u03BC\u03B1\u03C2",green:{warmth:{word:"\u03A5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9",detail:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B1\u03BD \u03C6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1 \u03BA\u03B1\u03B9 \u03BA\u03B1\u03BB\u03BF\u03C3\u03CD\u03BD\u03B7"},joy:{word:"\u03A5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9",detail:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03BA\u03BF\u03B9\u03BD\u03CC \u03BA\u03AD\u03C6\u03B9"},withdrawal:{word:"\u03A7\u03B1\u03BC\u03B7\u03BB\u03AE",detail:"\u03A0\u03C1\u03AC\u03C3\u03B9\u03BD\u03BF \u03C3\u03B7\u03BC\u03B1\u03AF\u03BD\u03B5\u03B9 \u03BB\u03AF\u03B3\u03B7 \u03B1\u03C0\u03CC\u03C3\u03C4\u03B1\u03C3\u03B7"},tension:{word:"\u03A7\u03B1\u03BC\u03B7\u03BB\u03AE",detail:"\u03A0\u03C1\u03AC\u03C3\u03B9\u03BD\u03BF \u03C3\u03B7\u03BC\u03B1\u03AF\u03BD\u03B5\u03B9 \u03BB\u03AF\u03B3\u03B5\u03C2 \u03C4\u03C1\u03B9\u03B2\u03AD\u03C2"}},amber:{warmth:{word:"\u0391\u03BE\u03AF\u03B6\u03B5\u03B9 \u03C0\u03C1\u03BF\u03C3\u03BF\u03C7\u03AE",detail:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B1\u03BD \u03BB\u03AF\u03B3\u03B1 \u03B6\u03B5\u03C3\u03C4\u03AC \u03BB\u03CC\u03B3\u03B9\u03B1"},joy:{word:"\u0391\u03BE\u03AF\u03B6\u03B5\u03B9 \u03C0\u03C1\u03BF\u03C3\u03BF\u03C7\u03AE",detail:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03BB\u03AF\u03B3\u03BF \u03BA\u03BF\u03B9\u03BD\u03CC \u03BA\u03AD\u03C6\u03B9"},withdrawal:{word:"\u0391\u03BE\u03AF\u03B6\u03B5\u03B9 \u03C0\u03C1\u03BF\u03C3\u03BF\u03C7\u03AE",detail:"\u039A\u03AC\u03C0\u03BF\u03B9\u03B5\u03C2 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2 \u03BA\u03CC\u03C0\u03B7\u03BA\u03B1\u03BD"},tension:{word:"\u0391\u03BE\u03AF\u03B6\u03B5\u03B9 \u03C0\u03C1\u03BF\u03C3\u03BF\u03C7\u03AE",detail:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B1\u03BD \u03BA\u03AC\u03C0\u03BF\u03B9\u03B5\u03C2 \u03C4\u03C1\u03B9\u03B2\u03AD\u03C2"}},grey:{exchanges:(t,o)=>`${t} \u03B1\u03C0\u03CC ${o} \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C9\u03C2 \u03C4\u03CE\u03C1\u03B1`,exchangesThen:(t,o)=>`${t} \u03B1\u03C0\u03CC \u03C4\u03B9\u03C2 ${o} \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C0\u03BF\u03C5 \u03C7\u03C1\u03B5\u03B9\u03AC\u03B6\u03BF\u03BD\u03C4\u03B1\u03B9`,days:(t,o)=>`\u039A\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1 \u03C3\u03B5 ${t} \u03B1\u03C0\u03CC \u03C4\u03B9\u03C2 ${o} \u03B7\u03BC\u03AD\u03C1\u03B5\u03C2 \u03C0\u03BF\u03C5 \u03C7\u03C1\u03B5\u03B9\u03AC\u03B6\u03BF\u03BD\u03C4\u03B1\u03B9`,cannotJudge:{word:"\u0394\u03B5\u03BD \u03BA\u03C1\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9",detail:"\u0394\u03B5\u03BD \u03B4\u03B9\u03B1\u03B2\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 \u03B1\u03BA\u03CC\u03BC\u03B7 \u03C3\u03C4\u03B7 \u03B3\u03BB\u03CE\u03C3\u03C3\u03B1 \u03C3\u03B1\u03C2"},noneYet:{word:"\u0394\u03B5\u03BD \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03B1\u03BA\u03CC\u03BC\u03B7",detail:"\u038A\u03C3\u03C9\u03C2 \u03BA\u03AC\u03C4\u03B9 \u03C4\u03BF\u03C5 \u03BE\u03AD\u03C6\u03C5\u03B3\u03B5"},unknown:{word:"\u0386\u03B3\u03BD\u03C9\u03C3\u03C4\u03BF",detail:""}},hint:"\u03A0\u03B1\u03C4\u03AE\u03C3\u03C4\u03B5 \u03BC\u03B9\u03B1 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B1 \u03B3\u03B9\u03B1 \u03BD\u03B1 \u03B4\u03B5\u03AF\u03C4\u03B5 \u03B3\u03B9\u03B1\u03C4\u03AF",noConnection:"\u03A7\u03C1\u03B5\u03B9\u03AC\u03B6\u03BF\u03BD\u03C4\u03B1\u03B9 \u03B4\u03CD\u03BF \u03B1\u03BD\u03B1\u03BC\u03BC\u03AD\u03BD\u03B5\u03C2 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2",why:{about:{warmth:"\u03A3\u03C4\u03BF\u03C1\u03B3\u03AE, \u03C6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1, \u03BA\u03B1\u03B8\u03B7\u03C3\u03CD\u03C7\u03B1\u03C3\u03B7 \u03BA\u03B1\u03B9 \u03B5\u03C5\u03B3\u03BD\u03C9\u03BC\u03BF\u03C3\u03CD\u03BD\u03B7. \u0397 \u03C4\u03C5\u03C0\u03B9\u03BA\u03AE \u03B5\u03C5\u03B3\u03AD\u03BD\u03B5\u03B9\u03B1 \u03B4\u03B5\u03BD \u03BC\u03B5\u03C4\u03C1\u03AC.",joy:"\u0393\u03AD\u03BB\u03B9\u03BF, \u03C0\u03B1\u03B9\u03C7\u03BD\u03AF\u03B4\u03B9, \u03C0\u03B5\u03B9\u03C1\u03AC\u03B3\u03BC\u03B1\u03C4\u03B1 \u03BA\u03B1\u03B9 \u03B3\u03B9\u03BF\u03C1\u03C4\u03AE, \u03CC\u03BB\u03BF\u03B9 \u03BC\u03B1\u03B6\u03AF.",withdrawal:"\u039A\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2 \u03C0\u03BB\u03B7\u03C3\u03B9\u03AC\u03B6\u03B5\u03B9 \u03BA\u03B1\u03B9 \u03B7 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1 \u03BA\u03CC\u03B2\u03B5\u03C4\u03B1\u03B9. \u0397 \u03C3\u03B9\u03C9\u03C0\u03AE \u03B4\u03B5\u03BD \u03BC\u03B5\u03C4\u03C1\u03AC.",tension:"\u0395\u03C0\u03AF\u03BA\u03C1\u03B9\u03C3\u03B7, \u03B5\u03BA\u03BD\u03B5\u03C5\u03C1\u03B9\u03C3\u03BC\u03CC\u03C2 \u03AE \u03B5\u03B9\u03C1\u03C9\u03BD\u03B5\u03AF\u03B1 \u03B1\u03BD\u03AC\u03BC\u03B5\u03C3\u03B1 \u03C3\u03C4\u03BF\u03C5\u03C2 \u03C0\u03B1\u03C1\u03CC\u03BD\u03C4\u03B5\u03C2. \u0397 \u03AE\u03C1\u03B5\u03BC\u03B7 \u03B4\u03B9\u03B1\u03C6\u03C9\u03BD\u03AF\u03B1 \u03B4\u03B5\u03BD \u03BC\u03B5\u03C4\u03C1\u03AC."},welcome:(t,o)=>`\u0391\u03C5\u03C4\u03AE \u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03C4\u03BF ${t}. \u0397 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B1 \u03C0\u03C1\u03B1\u03C3\u03B9\u03BD\u03AF\u03B6\u03B5\u03B9 \u03B1\u03C0\u03CC ${o} \u03BA\u03B1\u03B9 \u03C0\u03AC\u03BD\u03C9.`,unwelcome:(t,o)=>`\u0391\u03C5\u03C4\u03AE \u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03C4\u03BF ${t}. \u0397 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B1 \u03C0\u03C1\u03B1\u03C3\u03B9\u03BD\u03AF\u03B6\u03B5\u03B9 \u03BA\u03AC\u03C4\u03C9 \u03B1\u03C0\u03CC ${o}.`,higher:t=>`\u0395\u03AF\u03BD\u03B1\u03B9 \u03C0\u03AC\u03BD\u03C9 \u03B1\u03C0\u03CC \u03C4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF \u03BC\u03B1\u03C2 ${t}.`,usual:t=>`\u0395\u03AF\u03BD\u03B1\u03B9 \u03BA\u03BF\u03BD\u03C4\u03AC \u03C3\u03C4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF \u03BC\u03B1\u03C2 ${t}.`,lower:t=>`\u0395\u03AF\u03BD\u03B1\u03B9 \u03BA\u03AC\u03C4\u03C9 \u03B1\u03C0\u03CC \u03C4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF \u03BC\u03B1\u03C2 ${t}.`,noUsual:"\u039C\u03B5\u03C4\u03AC \u03B1\u03C0\u03CC \u03C4\u03C1\u03B5\u03B9\u03C2 \u03B1\u03BD\u03B1\u03BC\u03BC\u03AD\u03BD\u03B5\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B5\u03C2 \u03C3\u03C5\u03B3\u03BA\u03C1\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03BA\u03B1\u03B9 \u03BC\u03B5 \u03C4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF \u03BC\u03B1\u03C2.",needs:(t,o)=>`\u03A4\u03BF \u03B3\u03BA\u03C1\u03B9 \u03B4\u03B5\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C0\u03C1\u03AC\u03C3\u03B9\u03BD\u03BF: \u03BC\u03B9\u03B1 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B1 \u03C7\u03C1\u03B5\u03B9\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 ${t} \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C3\u03B5 ${o} \u03B4\u03B9\u03B1\u03C6\u03BF\u03C1\u03B5\u03C4\u03B9\u03BA\u03AD\u03C2 \u03B7\u03BC\u03AD\u03C1\u03B5\u03C2.`,noneYet:"\u039C\u03AD\u03BD\u03B5\u03B9 \u03B3\u03BA\u03C1\u03B9 \u03CE\u03C3\u03C0\u03BF\u03C5 \u03BD\u03B1 \u03B1\u03BA\u03BF\u03C5\u03C3\u03C4\u03B5\u03AF \u03BC\u03AF\u03B1 \u03C6\u03BF\u03C1\u03AC. \u03A9\u03C2 \u03C4\u03CC\u03C4\u03B5, \u03C4\u03BF \u03BD\u03B1 \u03BC\u03B7\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03BA\u03B1\u03B9 \u03C4\u03BF \u03BD\u03B1 \u03BE\u03B5\u03C6\u03B5\u03CD\u03B3\u03B5\u03B9 \u03BC\u03BF\u03B9\u03AC\u03B6\u03BF\u03C5\u03BD \u03AF\u03B4\u03B9\u03B1.",cannotJudge:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03B1\u03C1\u03BA\u03B5\u03C4\u03AE \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1, \u03B1\u03BB\u03BB\u03AC \u03B1\u03C5\u03C4\u03CC \u03B4\u03B5\u03BD \u03BC\u03C0\u03CC\u03C1\u03B5\u03C3\u03B5 \u03BD\u03B1 \u03BA\u03C1\u03B9\u03B8\u03B5\u03AF.",machine:"\u03A4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03C4\u03B1 \u03B4\u03B9\u03AC\u03B2\u03B1\u03C3\u03B5 \u03BC\u03B9\u03B1 \u03BC\u03B7\u03C7\u03B1\u03BD\u03AE, \u03BA\u03B1\u03B9 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03BA\u03AC\u03BD\u03B5\u03B9 \u03BB\u03AC\u03B8\u03BF\u03C2.",thisWeek:"\u0391\u03C5\u03C4\u03AE \u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",ourUsual:"\u03A4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF \u03BC\u03B1\u03C2"}}})});function tl(t,o,e){let{grey:s}=rt(e);if(!o)return{colour:"grey",...s.unknown};let n=o.lamps[t];if(n.state!=="grey")return{colour:n.state,...rt(e)[n.state][t]};let{exchanges:r,days:i}=o.needs,a={colour:"grey",word:A(e).tooLittle,progress:Math.min(n.exchanges/r,n.days/i)};switch(n.reason){case"too_few_exchanges":return{...a,detail:s[o.past?"exchangesThen":"exchanges"](n.exchanges,r)};case"too_few_days":return{...a,detail:s.days(n.days,i)};case"cannot_judge":return{colour:"grey",...s.cannotJudge};case"none_heard_yet":return{colour:"grey",...s.noneYet};default:return{colour:"grey",...s.unknown}}}var sl=u(()=>{"use strict";K();zo()});var ol,nl=u(()=>{"use strict";y();ol=$`
  .status {
    display: contents;
  }
  .status p {
    justify-content: center;
    font-size: 1rem;
    font-weight: 500;
  }
  .status [data-status="paused"] {
    background: var(--ink);
    color: var(--paper);
  }
  ul {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-content: space-evenly;
    gap: 4px;
    margin: -8px -8px 0;
    touch-action: pan-y pinch-zoom;
    user-select: none;
    font-size: 18px;
    font-size: clamp(13px, 5.2cqi, 24px);
  }
  @container (min-width: 620px) {
    ul {
      grid-template-columns: repeat(4, minmax(0, 1fr));
      font-size: clamp(17px, 2.5cqi, 32px);
    }
  }
  .lamp {
    display: flex;
    flex-direction: column;
    justify-content: flex-start;
    gap: 0;
    width: 100%;
    height: 100%;
    padding: 14px 4px 10px;
    border: 0;
    font-weight: 400;
    line-height: 1.25;
  }
  .lamp[aria-expanded="true"] {
    background: var(--wash);
  }
  .face {
    width: 6em;
    max-width: 86%;
    margin-bottom: 0.55em;
    overflow: visible;
  }
  .name {
    font-size: 1.15em;
    font-weight: 700;
  }
  .word {
    font-weight: 500;
  }
  .detail {
    max-width: 12em;
    margin-top: 0.3em;
    color: var(--soft);
    font-size: max(12px, 0.72em);
    text-wrap: balance;
  }
  [data-state="green"] {
    --lamp: var(--green);
    --edge: var(--green);
    --on: var(--on-green);
  }
  [data-state="amber"] {
    --lamp: var(--amber);
    --edge: var(--amber-edge);
    --on: #3a2600;
  }
  [data-state="grey"] {
    --on: var(--soft);
  }
  .lit {
    fill: var(--lamp);
    filter: drop-shadow(0 0 7px color-mix(in srgb, var(--lamp) var(--glow), transparent));
  }
  .halo,
  .unlit,
  .progress,
  .mark {
    fill: none;
    stroke-width: 3;
  }
  .halo {
    stroke: var(--edge);
  }
  .unlit {
    stroke: var(--on, var(--soft));
    stroke-dasharray: 0 1;
    opacity: 0.7;
  }
  .progress {
    stroke: var(--on);
    stroke-width: 5;
  }
  .glyph {
    fill: var(--on);
    stroke: var(--on);
    stroke-width: 1.9;
  }
  [data-state="grey"] .glyph {
    fill: none;
    stroke-width: 1.5;
  }
  .badge {
    fill: var(--ink);
    stroke: var(--paper);
    stroke-width: 3;
  }
  .mark {
    stroke: var(--paper);
    stroke-width: 3.4;
  }
  .ring {
    flex: none;
    width: 64px;
    fill: none;
    stroke-width: 10;
  }
  .ring .unlit {
    stroke-width: 5;
  }
  .track {
    stroke: var(--rule);
  }
  .arc {
    stroke: var(--accent);
  }
  .ring text {
    fill: var(--ink);
    font-size: 32px;
    font-weight: 700;
    text-anchor: middle;
  }
  .footer {
    flex-wrap: wrap;
    gap: 8px 14px;
  }
  .footer b {
    font-size: 1.15rem;
  }
  .hint {
    flex-basis: 100%;
    text-align: center;
  }
  @container (min-width: 620px) {
    .hint {
      flex-basis: auto;
    }
  }
`});function Bc(t,{baseline:o,trend:e},s,n){let r=rt(n).why,i=Math.max(zc,t,o??0),a=m=>`${100*m/i}%`,[d,c]=s?["amber","green"]:["green","amber"],p={"--line":a(rl),"--below":`var(--${d})`,"--above":`var(--${c})`};return l`<div class="scale" style=${F(p)}>
      ${o===null?h:l`<i class="usual" style=${F({left:a(o)})}></i>`}
      <i class="now" style=${F({left:a(t)})}></i>
    </div>
    <div class="key" aria-hidden="true">
      <span><i class="now"></i>${r.thisWeek}</span>
      ${o===null?h:l`<span><i class="usual"></i>${r.ourUsual}</span>`}
    </div>
    <p>
      ${r[s?"welcome":"unwelcome"](B(t,n,2),B(rl,n,2))}
      ${e&&o!==null?r[e](B(o,n,2)):r.noUsual}
    </p>
    <small>${r.machine}</small>`}function al(t,o,e){let s=rt(e).why,n=o.lamps[t],r={none_heard_yet:s.noneYet,cannot_judge:s.cannotJudge};return l`<section class="why panel stack" aria-labelledby="why">
    <p><b id="why">${A(e).dimension[t]}</b><small>${s.about[t]}</small></p>
    ${n.value===null?l`<p>${r[n.reason??""]??s.needs(o.needs.exchanges,o.needs.days)}</p>`:Bc(n.value,n,t==="warmth"||t==="joy",e)}
  </section>`}var rl,zc,il,ll=u(()=>{"use strict";y();Ue();We();K();zo();rl=.15,zc=.6,il=$`
  .why {
    gap: 8px;
    padding: 16px;
  }
  .scale {
    position: relative;
    max-width: 480px;
    height: 10px;
    margin: 10px 8px 6px;
    border-radius: 5px;
    background: linear-gradient(90deg, var(--below) var(--line), var(--above) 0);
  }
  .scale i {
    position: absolute;
    top: 50%;
    transform: translate(-50%, -50%);
  }
  i.now {
    width: 20px;
    height: 20px;
    border: 3px solid var(--paper);
    border-radius: 50%;
    background: var(--ink);
  }
  i.usual {
    width: 3px;
    height: 28px;
    border-radius: 2px;
    background: var(--soft);
  }
  .key i.now {
    width: 12px;
    height: 12px;
    border: 0;
  }
  .key i.usual {
    height: 14px;
  }
`});var Vc,Gc,Ge,zn=u(()=>{"use strict";y();T();me();C();R();Ls();D();We();I();Ht();Y();K();el();sl();nl();ll();zo();Vc=48,Gc=12e4,Ge=class extends P{constructor(){super(...arguments);this.back=0;this.touchedAt=0;this.swiped=!1;this.trends=new b(this,()=>({type:"homesense/trends/household"}),{after:()=>this.household?.week});this.touch=e=>{this.touchedAt=e.clientX};this.release=e=>{let s=e.clientX-this.touchedAt;this.swiped=Math.abs(s)>=Vc,this.swiped&&this.turn(Math.sign(s))?.()}}get weeks(){if(!this.household)return[];let{week:e}=this.household,s=this.trends.answer?.weeks.filter(n=>n.last_day<e.last_day)??[];return[e,...s.reverse().map(n=>({...n,needs:e.needs,past:!0}))]}get week(){return this.weeks[this.back]??this.weeks[0]}turn(e){return this.weeks[this.back+e]&&(()=>{this.back+=e,window.clearTimeout(this.returning),this.returning=window.setTimeout(()=>this.back=0,Gc)})}updated(e){e.has("explained")&&this.renderRoot.querySelector(".why")?.scrollIntoView({block:"nearest"})}corner(e){let{earlierWeek:s,laterWeek:n}=A(this.hass),r=Ze(this.week??e.week,this.hass);return we(r,{label:s,go:this.turn(1)},{label:n,go:this.turn(-1)})}absent(){return this.body()}body(){let{week:e}=this,s=fe(this.household,this.hass);return l`<div class="status" role="status">
        ${s&&l`<p class="notice" data-status=${s.kind}>${v(s.icon)}${s.text}</p>`}
      </div>
      <ul role="list" @pointerdown=${this.touch} @pointerup=${this.release}>
        ${ds.map(n=>this.lamp(n))}
      </ul>
      ${e&&this.explained?al(this.explained,e,this.hass):h} ${e&&this.footer(e)}`}lamp(e){let s=A(this.hass),n=tl(e,this.week,this.hass),r=s.dimension[e],i=[`${r}: ${n.word}`,n.detail,s.colour[n.colour]].filter(Boolean),a=d=>{(!this.swiped||!d.detail)&&(this.explained=this.explained===e?void 0:e)};return l`<li>
      <button
        class="lamp"
        aria-label=${i.join(". ")}
        aria-expanded=${this.explained===e}
        data-lamp=${e}
        data-state=${n.colour}
        @click=${a}
      >
        ${Za(e,n)}
        <span class="name">${r}</span>
        <span class="word">${n.word}</span>
        <span class="detail">${n.detail}</span>
      </button>
    </li>`}footer({connection:e,coverage:s}){let[n,r]=[A(this.hass),rt(this.hass)],i=e===null?"":B(e,this.hass),a=s?ho(s,this.hass):"";return l`<div class="footer row ruled">
      ${Xa(e,i)}
      <p class="grow">
        <b>${n.connection}${i&&`: ${n.outOfTen(i)}`}</b>
        <small>${i?a:r.noConnection}</small>
      </p>
      <small class="hint">${r.hint}</small>
    </div>`}};Ge.kind={tag:"homesense-lamps-card",words:rt,size:12,minColumns:9},Ge.styles=[O,j,ol,il],g([w()],Ge.prototype,"back",2),g([w()],Ge.prototype,"explained",2)});var U,Oe=u(()=>{"use strict";y();T();ie();Y();go();U=class extends Q{constructor(){super(...arguments);this.changed=()=>{this.dispatchEvent(new Event("resident-changed",{bubbles:!0}))}}get words(){return st(this.hass)}section(e,s,n){return l`<section class="stack ruled" aria-labelledby="title">
      <div>
        <h3 id="title">${e}</h3>
        ${s?l`<small>${s}</small>`:h}
      </div>
      ${n} ${this.trouble()}
    </section>`}};U.styles=O,g([_({attribute:!1})],U.prototype,"resident",2)});var dl,Yc,Ws,cl=u(()=>{"use strict";y();T();R();D();I();Oe();dl=5,Yc=30,Ws=class extends U{constructor(){super(...arguments);this.shown=dl;this.log=new b(this,()=>this.household?.voice?{type:"homesense/voice/calls",resident_id:this.resident.id}:void 0,{fresh:()=>Yc})}render(){let[e,s,{name:n,has_login:r,consents:i}]=[this.words.calls,this.log.answer?.calls,this.resident];if(!this.household?.voice||!(i.intercom||s?.length))return h;let a=r?e.title:e.titleFor(n);if(!s)return this.section(a,"",this.pending(this.log.failure));if(!s.length)return this.section(a,e.none,h);let d=l`<div><button @click=${()=>this.shown+=4*dl}>${this.words.more}</button></div>`;return this.section(a,"",[l`<ul class="stack" role="list">
        ${s.slice(0,this.shown).map(c=>this.call(c))}
      </ul>`,s.length>this.shown?d:h])}call({name:e,browser:s,dropped_in:n,start:r,opened:i,end:a}){let d=this.words.calls,c=i?n?d.droppedIn:d.answered:a?d.missed:d.ringing,p=i&&a&&Bt((Date.parse(a)-Date.parse(i))/1e3);return l`<li class="row">
      ${v(i?"phone":"dash")}
      <span class="grow">
        <b>${e??d.someone}</b> ${s?d.browser:h}
        <small>${[W(r,this.hass),c,p].filter(Boolean).join(" \xB7 ")}</small>
      </span>
    </li>`}};g([w()],Ws.prototype,"shown",2)});var Kc,hl,js,ml=u(()=>{"use strict";y();T();Ss();C();R();Ls();D();I();Oe();Kc=[0,1,7,30,90,365,3650],hl=365,js=class extends U{constructor(){super(...arguments);this.ollama=new b(this,()=>this.resident.has_login?{type:"homesense/ollama/get"}:void 0)}choose(e){let s=this.resident.awaiting_agreement;this.shorter=void 0,this.act({type:"homesense/residents/update",resident_id:this.resident.id,keep_words_days:s?.keep_words_days??void 0,...e,consents:{...Object.fromEntries(s?.consents.map(n=>[n,!0])??[]),...e.consents}},this.changed)}render(){let[e,{name:s,has_login:n,consents:r}]=[this.words.choices,this.resident],i=a=>G(e.consent[a].name,e.consent[a].help,r[a],d=>{this.choose({consents:{[a]:d}})});return this.section(n?e.title:e.titleFor(s),n?"":e.guardian,[this.waiting(),Qa.map(i),this.languageModel(),this.keeping(),l`<details>
        <summary>${e.changeName}</summary>
        <form
          class="wrap"
          @submit=${L(a=>{this.choose({name:a("name")})})}
        >
          ${Ct(e.name,s)}<button>${e.rename}</button>
        </form>
      </details>`])}waiting(){let[e,{name:s,enrolled:n,awaiting_agreement:r}]=[this.words.choices,this.resident];if(!r)return h;let i=r.consents.map(d=>e.consent[d].name);r.keep_words_days&&i.push(`${e.keep} ${this.time(r.keep_words_days)}`);let a=()=>{this.act({type:"homesense/residents/update",resident_id:this.resident.id},this.changed)};return l`<div class="notice warn" role="status">
      ${v("microphone")}
      <p class="grow">
        ${e.waiting(s,this.household?.settings.name??"",W(r.until,this.hass))}
        <b>${i.join(", ")}</b>. ${n?h:e.enrolFirst}
      </p>
      <button @click=${a}>${this.words.cancel}</button>
    </div>`}languageModel(){let[e,s]=[this.words.choices,this.ollama.answer];if(!s?.url)return h;let{url:n,model:r,agreed:i}=s;return G(e.ollama,e.ollamaHelp(r??"",n),i,a=>{this.act({type:"homesense/ollama/agree",agree:a,url:n},this.ollama.refresh)})}time(e){return e?e%hl?_e(e,"day",this.hass):_e(e/hl,"year",this.hass):this.words.choices.never}keeping(){let[e,{keep_words_days:s,held:n},{shorter:r}]=[this.words.choices,this.resident,this],i=d=>{let c=Number(d.target.value);c<s&&n?.with_words!==0?this.shorter=c:this.choose({keep_words_days:c})},a=d=>l`<option value=${d} .selected=${Pe(d===(r??s))}>${this.time(d)}</option>`;return l`<div class="row">
        <span class="grow"><b id="keep">${e.keep}</b><small>${e.keepHelp}</small></span>
        <select aria-labelledby="keep" @change=${i}>
          ${[...new Set([...Kc,s])].sort((d,c)=>d-c).map(a)}
        </select>
      </div>
      ${r===void 0?h:l`<div class="panel warn stack" role="alert">
              ${e.shorten}
              <div class="wrap">
                <button
                  class="danger"
                  @click=${()=>{this.choose({keep_words_days:r})}}
                >
                  ${e.erase}
                </button>
                <button @click=${()=>this.shorter=void 0}>${this.words.cancel}</button>
              </div>
            </div>`}`}};g([w()],js.prototype,"shorter",2)});var Us,pl=u(()=>{"use strict";y();T();Oe();Us=class extends U{constructor(){super(...arguments);this.asking=!1}render(){let[e,{id:s,name:n,has_login:r}]=[this.words.forget,this.resident],i=p=>()=>{this.asking=p,this.focusOn("button")},a=()=>{this.act({type:"homesense/residents/forget",resident_id:s},this.changed)},d=l`<div class="panel warn stack" role="alertdialog" aria-labelledby="warning">
      <p id="warning">${e.warning(n)}</p>
      <div class="wrap">
        <button @click=${i(!1)}>${this.words.cancel}</button>
        <button class="danger" @click=${a}>${e.confirm}</button>
      </div>
    </div>`,c=l`<div>
      <button class="danger" @click=${i(!0)}>${r?e.me:e.them(n)}</button>
    </div>`;return l`<div class="stack ruled">${this.asking?d:c} ${this.trouble()}</div>`}};g([w()],Us.prototype,"asking",2)});function Bo(t,o,e){let s=URL.createObjectURL(new Blob([e],{type:o})),n=Object.assign(document.createElement("a"),{href:s,download:t});document.body.append(n),n.click(),n.remove(),window.setTimeout(()=>{URL.revokeObjectURL(s)},6e4)}function ul(t,o){o.querySelector("iframe")?.remove();let e=document.createElement("iframe");e.setAttribute("sandbox","allow-modals allow-same-origin"),e.style.cssText="position: fixed; visibility: hidden; width: 0; height: 0; border: 0",e.addEventListener("load",()=>e.contentWindow?.print()),e.srcdoc=t,o.append(e)}var Bn=u(()=>{"use strict"});var gl,Qc,bt,fl=u(()=>{"use strict";y();T();R();Bn();D();We();Y();Oe();gl=5,Qc=$`
  .count {
    flex: 1;
    align-self: stretch;
  }
  .count b {
    font-size: 1.6rem;
  }
  li.stack {
    gap: 2px;
  }
`,bt=class extends U{constructor(){super(...arguments);this.exchanges=[];this.more=!1;this.counts=[]}load(e){let s=e[e.length-1]?.start;this.act({type:"homesense/residents/exchanges",limit:gl,before:s},({exchanges:n})=>{this.exchanges=[...e,...n],this.more=n.length===gl})}render(){let[e,{held:s}]=[this.words.held,this.resident];if(!s)return h;let n=(d,c)=>l`<p class="count panel"><b>${B(d,this.hass)}</b><small>${c}</small></p>`,r=d=>{d.target.open?this.load([]):this.exchanges=[]},i=()=>{this.act({type:"homesense/residents/export"},d=>{let c=JSON.stringify(d,(p,m)=>p==="homesense_private"?void 0:m,1);Bo("homesense-export.json","application/json",c)})},a=l`<details @toggle=${r}>
      <summary>${e.read}</summary>
      <div class="stack">
        <ul class="stack" role="list">
          ${this.exchanges.map(d=>this.exchange(d))}
        </ul>
        ${this.more?l`<div>
                <button
                  @click=${()=>{this.load(this.exchanges)}}
                >
                  ${this.words.more}
                </button>
              </div>`:h}
      </div>
    </details>`;return this.section(e.title,"",[l`<div class="row">
        ${n(s.exchanges,e.conversations)} ${n(s.with_words,e.withWords)}
      </div>`,s.exchanges?a:h,this.rest(),l`<div><button @click=${i}>${v("save")}${e.export}</button></div>`])}rest(){let e=this.words.held,s=r=>{let i={...r,...r.reminders,...r.memory_aid,...r.companion,...r.ambience};this.counts=Object.entries(e.kinds).flatMap(([a,d])=>{let c=i[a];return Array.isArray(c)?[[d,c.length]]:[]})};return l`<details @toggle=${r=>{r.target.open&&this.act({type:"homesense/residents/export"},s)}}>
      <summary>${e.rest}</summary>
      <ul role="list">
        ${this.counts.map(([r,i])=>l`<li class="row"><span class="grow">${r}</span><b>${B(i,this.hass)}</b></li>`)}
      </ul>
      <small>${e.alsoHeld}</small>
    </details>`}exchange({start:e,participants:s,turns:n}){let[r,i]=[this.words.held,n.filter(a=>a.text)];return l`<li class="panel stack">
      <small>${W(e,this.hass)} · ${s.join(", ")}</small>
      ${i.map(a=>l`<p><b>${a.speaker??r.unnamed}:</b> ${a.text}</p>`)}
      ${i.length?h:r.noWords}
    </li>`}};bt.styles=[O,Qc],g([w()],bt.prototype,"exchanges",2),g([w()],bt.prototype,"more",2),g([w()],bt.prototype,"counts",2)});var qs,wl=u(()=>{"use strict";y();T();C();R();D();I();Oe();qs=class extends U{constructor(){super(...arguments);this.everyone=new b(this,()=>({type:"homesense/residents/list"}))}render(){let e=this.words.join,s=this.everyone.answer?.residents.filter(a=>!a.has_login)??[],n=L(a=>{this.act({type:"homesense/residents/join",name:a("name")},this.changed)}),r=a=>()=>{this.act({type:"homesense/residents/link_login",resident_id:a},({until:d})=>{this.until=d})},i=l`<div class="stack ruled">
      <h3>${e.known}</h3>
      <div class="wrap">
        ${s.map(a=>l`<button @click=${r(a.id)}>${e.iAm(a.name)}</button>`)}
      </div>
      ${this.until&&l`<p class="notice" role="status">
          ${v("microphone")}${e.say(this.household?.settings.name??"",W(this.until,this.hass))}
        </p>`}
    </div>`;return l`<div class="stack">
      <h3>${e.intro}</h3>
      <ul class="stack panel" role="list">
        ${e.promises.map(a=>l`<li class="row">${v("tick")}${a}</li>`)}
      </ul>
      <form class="wrap" @submit=${n}>
        ${Ct(e.name,this.hass.user?.name.split(" ")[0])}<button class="primary">${e.join}</button>
      </form>
      <small>${e.tablet}</small>
      ${s.length?i:h} ${this.trouble()}
    </div>`}};g([w()],qs.prototype,"until",2)});var Jc,yl,Zc,Xc,jt,vl=u(()=>{"use strict";y();T();C();R();I();Y();Oe();Jc=["warm_moment","reconciliation","worry","complaint","rebuff","quarrel"],yl=4,Zc=60,Xc=$`
  ul.stack,
  li.stack {
    gap: 8px;
  }
  .chip {
    padding: 2px 11px;
  }
  .wrap {
    gap: 6px;
  }
`,jt=class extends U{constructor(){super(...arguments);this.shown=yl;this.incidents=new b(this,()=>({type:"homesense/incidents/list"}),{fresh:()=>Zc})}render(){let[e,s]=[this.words.moments,this.incidents.answer?.incidents];if(!s)return this.section(e.title,"",this.pending(this.incidents.failure));if(!s.length)return this.section(e.title,e.none,h);let n=l`<div><button @click=${()=>this.shown+=2*yl}>${this.words.more}</button></div>`;return this.section(e.title,e.help,[l`<ul class="stack" role="list">
        ${s.slice(0,this.shown).map((r,i)=>this.moment(r,i))}
      </ul>`,s.length>this.shown?n:h])}moment({id:e,start:s,people:n,read_as:r,kind:i,verdict:a},d){let c=this.words.moments,p=n.filter(S=>S!==this.resident.name),m=(S,k)=>()=>{this.act({type:"homesense/incidents/answer",incident_id:e,verdict:S,kind:k},this.incidents.refresh)},f=this.relabelling===e,x=l`<div class="wrap" role="group" aria-label=${c.relabel}>
      ${Jc.filter(S=>S!==r).map(S=>q(c.kind[S],S===i,m("relabel",S)))}
    </div>`;return l`<li class="panel stack">
      <p id="moment-${d}">
        <b
          >${i&&i!==r?l`<s class="soft">${c.kind[r]}</s> ${c.kind[i]}`:c.kind[r]}</b
        >
        ${p.length?c.with(p.join(", ")):h}
        <small>${W(s,this.hass)}${i?h:`. ${c.uncounted}`}</small>
      </p>
      <div class="wrap" role="group" aria-labelledby="moment-${d}">
        ${q(c.confirm,a==="confirm",m("confirm"))}
        ${q(c.reject,a==="reject",m("reject"))}
        <button
          class="chip ${a==="relabel"?"primary":""}"
          aria-expanded=${f}
          @click=${()=>this.relabelling=f?void 0:e}
        >
          ${c.other}
        </button>
      </div>
      ${f?x:h}
    </li>`}};jt.styles=[O,Xc],g([w()],jt.prototype,"shown",2),g([w()],jt.prototype,"relabelling",2)});var eh,Vo,bl=u(()=>{"use strict";y();C();I();Oe();eh=3,Vo=class extends U{constructor(){super(...arguments);this.ignored=new b(this,()=>({type:"homesense/ignored/list"}),{fresh:e=>e?.learning?.state==="listening"?eh:void 0})}render(){let e=({title:s,help:n},r)=>l`<details>
        <summary>${s}</summary>
        <div class="stack"><small>${n}</small>${r}</div>
      </details>`;return l`<div class="ruled">
      ${e(this.words.wards,this.ward())} ${e(this.words.ignored,this.voices())} ${this.trouble()}
    </div>`}ward(){let e=this.words.wards,s=Object.values(this.hass.states).filter(i=>i.entity_id.startsWith("person.")&&!i.attributes.user_id),n=L((i,a)=>{let d={type:"homesense/residents/add_ward",name:i("name"),person:i("person")||void 0};this.act(d,({id:c})=>{a.reset(),this.dispatchEvent(new CustomEvent("ward-added",{detail:c,bubbles:!0}))})}),r=l`<label class="field">
      ${e.person}
      <select name="person">
        <option value="">${e.nobody}</option>
        ${s.map(i=>l`<option value=${i.entity_id}>${i.attributes.friendly_name}</option>`)}
      </select>
    </label>`;return l`<form class="wrap" @submit=${n}>
      ${Ct(e.name)} ${s.length?r:h}<button>${e.add}</button>
    </form>`}voices(){let[e,s]=[this.words.ignored,this.ignored.answer],n=this.household?.rooms.filter(p=>p.mode==="full")??[],r=L((p,m)=>{this.act({type:"homesense/ignored/learn",name:p("name"),room:p("room")},()=>{m.reset(),this.ignored.refresh()})}),i=({id:p,name:m})=>l`<div class="row">
        <b class="grow">${m}</b>
        <button
          aria-label="${e.remove}: ${m}"
          @click=${()=>{this.act({type:"homesense/ignored/remove",voice_id:p},this.ignored.refresh)}}
        >
          ${e.remove}
        </button>
      </div>`,{learning:a,voices:d=[]}=s??{},c=a?.state==="done"&&!d.some(p=>p.name===a.name);return l`${d.map(i)}
      ${a&&!c?l`<p class="notice" role="status">${e.state[a.state](a.name)}</p>`:h}
      <form class="wrap" @submit=${r}>
        ${Ct(e.name)}
        <label class="field">
          ${e.room}
          <select name="room" required>
            ${n.map(p=>l`<option value=${p.id}>${p.name}</option>`)}
          </select>
        </label>
        <button>${e.learn}</button>
      </form>`}}});var $l,th,xl,Go,kl=u(()=>{"use strict";y();C();D();I();Oe();$l=["safety_rooms","cloud_speech","cloud_phone"],th=3,xl=60,Go=class extends U{constructor(){super(...arguments);this.held=new b(this,()=>this.household?.voice?{type:"homesense/voice/get",resident_id:this.resident.id}:void 0,{fresh:e=>e?.waiting?th:xl});this.callers=new b(this,()=>this.household?.voice?{type:"homesense/voice/callers"}:void 0,{after:()=>this.resident.wards,fresh:()=>xl})}send(e){this.act({type:"homesense/voice/update",resident_id:this.resident.id,...e},s=>{this.held.take(s)})}choose(e){this.send({...this.held.answer?.waiting,...e})}render(){if(!this.household?.voice)return h;let[e,s]=[this.words.reach,this.held.answer],n=this.resident.consents.intercom?"":e.off;if(!s)return this.section(e.title,n,this.pending(this.held.failure));let r=d=>G(e[d].name,e[d].help,s[d],c=>{this.choose({[d]:c})}),i=[this.dropIn(s),$l.map(r),Vt(e.quiet,s.quiet_hours,this.hass,d=>{this.choose({quiet_hours:d})})],a=l`<details>
      <summary>${e.choices}</summary>
      <div class="stack">${i}</div>
    </details>`;return this.section(e.title,n,[this.waiting(s),n?a:i,this.roomSensor()])}roomSensor(){let{devices:e,entities:s}=this.hass,n=(a="")=>e?.[a]?.identifiers.some(([,d])=>d===`resident_${this.resident.id}`),r=Object.values(s).find(a=>a.translation_key==="room_sensor"&&n(a.device_id));return!r||!this.resident.person?h:l`<div><button @click=${()=>{let a={entityId:r.entity_id};this.dispatchEvent(new CustomEvent("hass-more-info",{detail:a,bubbles:!0,composed:!0}))}}>${this.words.reach.roomSensor}</button></div>`}mayDropIn(e){let s=this.words.reach;return s.mayDropIn(this.callers.answer?.callers.find(n=>n.id===e)?.name??s.gone)}dropIn({drop_in:e,waiting:s}){let[n,r]=[this.words.reach,this.callers.answer?.callers];if(!r)return this.pending(this.callers.failure);let i=[...new Set([...r.map(d=>d.id),...e])].filter(d=>d!==this.resident.id),a=d=>G(this.mayDropIn(d),"",e.includes(d),c=>{let p=(s?.drop_in??e).filter(m=>m!==d);this.choose({drop_in:c?[...p,d]:p})});return l`<div class="panel stack" role="group" aria-label=${n.dropIn}>
      <small>${i.length?n.dropInHelp:n.nobody}</small>${i.map(a)}
    </div>`}waiting({drop_in:e,waiting:s}){if(!s)return h;let[n,{name:r,enrolled:i}]=[this.words.reach,this.resident],a=[...(s.drop_in??[]).filter(c=>!e.includes(c)).map(c=>this.mayDropIn(c)),...$l.filter(c=>s[c]).map(c=>n[c].name)],d=()=>{this.send({drop_in:e})};return l`<div class="notice warn" role="status">
      ${v("microphone")}
      <p class="grow">
        ${n.waiting(r,this.household?.settings.name??"")} <b>${a.join(", ")}</b>.
        ${i?h:this.words.choices.enrolFirst}
      </p>
      <button @click=${d}>${this.words.cancel}</button>
    </div>`}}});var Yo,_l=u(()=>{"use strict";y();C();K();Oe();Yo=class extends U{constructor(){super(...arguments);this.agreed=new Map}updated(){for(let e of this.household?.rooms??[])e.raise_to||this.agreed.delete(e.id)}render(){let[e,s]=[this.words.rooms,this.household?.rooms??[]];if(!s.length)return h;let n=i=>this.resident.rooms.includes(i.id),r=i=>q(i.name,n(i),()=>{this.act({type:"homesense/rooms/claim",room_id:i.id,mine:!n(i)},this.changed)});return this.section(e.title,e.help,[l`<div class="wrap">${s.map(r)}</div>`,s.filter(n).map(i=>this.request(i))])}request({id:e,name:s,raise_to:n}){if(!n)return h;let r=this.words.rooms,i=a=>()=>{this.act({type:"homesense/rooms/agree",room_id:e,agree:a},()=>a&&this.agreed.set(e,n))};return l`<div class="panel warn stack" role="status">
      <p><b>${r.asked(s,A(this.hass).mode[n])}</b></p>
      <div class="wrap">
        ${this.agreed.get(e)===n?r.agreed:l`<button @click=${i(!0)}>${r.agree}</button>`}
        <button @click=${i(!1)}>${r.refuse}</button>
      </div>
    </div>`}}});var sh,oh,Fs,Sl=u(()=>{"use strict";y();D();I();Y();Oe();sh=1.5,oh=$`
  li {
    font-size: 1.15rem;
  }
  li > span:first-child {
    display: grid;
    flex: none;
    place-items: center;
    width: 26px;
    height: 26px;
    border: 2px solid var(--rule);
    border-radius: 50%;
  }
  .heard {
    color: var(--soft);
  }
  li.heard > span:first-child {
    border: 0;
    background: var(--accent);
    color: var(--on-accent);
  }
`,Fs=class extends U{constructor(){super(...arguments);this.watched=!1;this.enrolment=new b(this,()=>this.message("get"),{fresh:e=>e?.state==="listening"?sh:void 0})}message(e){return{type:`homesense/enrolment/${e}`,resident_id:this.resident.id}}updated(){let e=this.enrolment.answer?.state;e==="listening"&&(this.watched=!0),e==="done"&&this.last==="listening"&&this.changed(),this.last=e}render(){let[e,{name:s,has_login:n,enrolled:r},i]=[this.words.voice,this.resident,this.enrolment.answer],a=n?e.title:e.titleFor(s);if(i?.state==="listening")return this.section(a,e.read,this.reading(i));let d=()=>{this.act(this.message("start"),p=>{this.enrolment.take(p),this.focusOn("ol")})},c=i&&this.watched?l`<p class="notice ${i.state==="done"?"":"warn"}" role="alert">
            ${v(i.state==="done"?"tick":"warning")} ${e[i.state]}
            ${i.sounds_like&&e.alike(i.sounds_like)}
          </p>`:h;return this.section(a,r?e.enrolled:e.not,[c,l`<div>
        <button class=${r?"":"primary"} @click=${d}>
          ${v("microphone")}${r?e.again:e.start}
        </button>
      </div>`])}reading({passage:e,lines_heard:s,seconds:n,needed_seconds:r}){let i=this.words.voice,a=()=>{this.act(this.message("stop"),()=>{this.enrolment.take(void 0),this.focusOn("button")})},d=(c,p)=>s.includes(p)?l`<li class="row heard"><span role="img" aria-label=${i.heard}>${v("tick")}</span>${c}</li>`:l`<li class="row"><span></span>${c}</li>`;return l`${this.household?.pause.paused?l`<p class="notice warn">${v("muted")}${i.paused}</p>`:h}
      <ol class="stack panel" role="list" tabindex="-1" aria-label=${i.passage}>
        ${e.map(d)}
      </ol>
      <div class="row">
        <progress class="grow" aria-label=${i.progress} max=${r} value=${n}></progress>
        <button @click=${a}>${this.words.cancel}</button>
      </div>`}};Fs.styles=[O,oh]});var nh,rh,Al,Tl,ih,it,Vn=u(()=>{"use strict";y();T();ks();wo();me();C();D();ie();I();Y();cl();ml();pl();fl();wl();vl();bl();kl();_l();Sl();go();N("homesense-me-calls",Ws);N("homesense-me-choices",js);N("homesense-me-forget",Us);N("homesense-me-held",bt);N("homesense-me-join",qs);N("homesense-me-moments",jt);N("homesense-me-others",Vo);N("homesense-me-reach",Go);N("homesense-me-rooms",Yo);N("homesense-me-voice",Fs);nh=[[te`homesense-me-choices`,te`homesense-me-voice`,te`homesense-me-rooms`,te`homesense-me-reach`,te`homesense-me-others`],[te`homesense-me-moments`,te`homesense-me-calls`,te`homesense-me-held`,te`homesense-me-forget`]],rh=[[te`homesense-me-choices`],[te`homesense-me-voice`,te`homesense-me-reach`,te`homesense-me-calls`,te`homesense-me-forget`]],Al=3,Tl=60,ih=$`
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr));
    gap: 20px 40px;
  }
  .columns > .stack {
    gap: 20px;
  }
  .private {
    gap: 6px;
  }
  homesense-me-join {
    width: 100%;
    max-width: 560px;
    margin: 0 auto 12px;
  }
`,it=class extends P{constructor(){super(...arguments);this.me=new b(this,()=>({type:"homesense/residents/get"}),{fresh:e=>e?Tl:Al});this.everyone=new b(this,()=>({type:"homesense/residents/list"}),{after:()=>this.me.answer?.wards});this.ward=new b(this,()=>this.wardId?{type:"homesense/residents/get",resident_id:this.wardId}:void 0,{fresh:e=>e?.awaiting_agreement?Al:Tl});this.refresh=()=>{for(let e of[this.me,this.everyone,this.ward])e.refresh()};this.added=e=>{this.chosen=e.detail,this.refresh()}}get wardId(){return this.me.answer?.wards.find(e=>e===this.chosen)}corner(){let e=this.me.answer;return e&&l`<small class="private row">${v("lock")}${e.name} · ${st(this.hass).onlyYou}</small>`}body(){return l`<div class="stack" @resident-changed=${this.refresh} @ward-added=${this.added}>${this.content()}</div>`}content(){let{answer:e,failure:s}=this.me;if(!e)return s?.code==="not_found"?this.section(te`homesense-me-join`):this.pending(s);let n=this.everyone.answer?.residents.filter(d=>e.wards.includes(d.id))??[],r=l`<div class="wrap" role="group" aria-label=${st(this.hass).whom}>
      ${[e,...n].map(d=>q(d.name,d.id===(this.wardId??e.id),()=>this.chosen=d.id))}
    </div>`,i=[e,this.ward.answer].find(d=>d?.id===(this.wardId??e.id)),a=(i===e?nh:rh).map(d=>l`<div class="stack">${d.map(c=>this.section(c,i))}</div>`);return l`${n.length?r:h}
    ${i?ct(i.id,l`<div class="columns">${a}</div>`):this.pending(this.ward.failure)}`}section(e,s){return fo`<${e} .hass=${this.hass} .household=${this.household} .resident=${s}></${e}>`}};it.kind={tag:"homesense-me-card",words:st,size:20,minColumns:12},it.styles=[O,j,ih],g([w()],it.prototype,"chosen",2)});var El,Ol=u(()=>{"use strict";y();El=$`
  .big {
    gap: 16px;
    min-height: 104px;
    padding: 12px 20px;
    border-radius: 24px;
    text-align: start;
  }
  .big .icon {
    width: 56px;
    height: 56px;
    padding: 8px;
    border: 3px solid;
    border-radius: 50%;
    stroke-width: 2.6;
  }
  .big b {
    display: block;
    font-size: 1.55rem;
    font-weight: 700;
    overflow-wrap: normal;
  }
  .big.paused {
    border: 0;
    background-color: var(--ink);
    color: var(--paper);
  }
  [role="timer"] {
    font-size: 3rem;
    font-weight: 300;
    font-variant-numeric: tabular-nums;
    line-height: 1;
    text-align: center;
  }
  .now {
    justify-content: center;
    gap: 8px;
    font-weight: 500;
  }
  .longer {
    justify-content: center;
    gap: 6px;
  }
  .longer .chip {
    padding: 2px 11px;
  }
  .centred {
    text-align: center;
  }
  .link {
    min-height: 24px;
    padding: 0 4px;
    border: 0;
    color: var(--accent);
    text-decoration: underline;
  }
  li.wrap {
    gap: 6px 10px;
  }
  li .grow {
    flex-basis: 140px;
  }
  @container (max-width: 420px) {
    li .segments {
      flex: 100%;
    }
    li .grow {
      display: flex;
      flex-wrap: wrap;
      align-items: baseline;
      justify-content: space-between;
      gap: 0 8px;
    }
  }
`});var cs,Hl=u(()=>{"use strict";V();cs=E({picker:{name:"HomeSense privacy",description:"One big pause button, the countdown, and each room's state."},title:"Privacy",pause:"Pause listening",resume:"Resume listening",lasting:t=>`for ${t}`,left:"Time until listening resumes",listening:t=>t===1?"Listening in 1 room":`Listening in ${t} rooms`,nowhere:"No room is listened to",pauseFor:"Pause for",say:t=>`Anyone may also say \u201C${t}, stop\u201D.`,trial:{start:"Try it",running:t=>`Say \u201C${t}, stop\u201D now. If it is heard, the house pauses.`,caught:"It was heard.",missed:"It was not heard. Try again nearer to a sentinel."},rooms:"Rooms",modeOf:t=>`${t} mode`,means:{full:"Talk and sounds count",safety_only:"Nothing is written down",off:"The microphone is off"},paused:"Paused",onlyForHelp:"Paused, but listening for help",keepsListening:"In this home, a pause leaves the microphones on for calls for help. Nothing else counts.",waiting:t=>`\u201C${t}\u201D waits for those whose room it is`},{el:{picker:{name:"\u0399\u03B4\u03B9\u03C9\u03C4\u03B9\u03BA\u03CC\u03C4\u03B7\u03C4\u03B1 HomeSense",description:"\u0388\u03BD\u03B1 \u03BC\u03B5\u03B3\u03AC\u03BB\u03BF \u03BA\u03BF\u03C5\u03BC\u03C0\u03AF \u03C0\u03B1\u03CD\u03C3\u03B7\u03C2, \u03B7 \u03B1\u03BD\u03C4\u03AF\u03C3\u03C4\u03C1\u03BF\u03C6\u03B7 \u03BC\u03AD\u03C4\u03C1\u03B7\u03C3\u03B7 \u03BA\u03B1\u03B9 \u03B7 \u03BA\u03B1\u03C4\u03AC\u03C3\u03C4\u03B1\u03C3\u03B7 \u03BA\u03AC\u03B8\u03B5 \u03B4\u03C9\u03BC\u03B1\u03C4\u03AF\u03BF\u03C5."},title:"\u0399\u03B4\u03B9\u03C9\u03C4\u03B9\u03BA\u03CC\u03C4\u03B7\u03C4\u03B1",pause:"\u03A0\u03B1\u03CD\u03C3\u03B7 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7\u03C2",resume:"\u03A3\u03C5\u03BD\u03AD\u03C7\u03B9\u03C3\u03B7 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7\u03C2",lasting:t=>`\u03B3\u03B9\u03B1 ${t}`,left:"\u03A7\u03C1\u03CC\u03BD\u03BF\u03C2 \u03BC\u03AD\u03C7\u03C1\u03B9 \u03BD\u03B1 \u03C3\u03C5\u03BD\u03B5\u03C7\u03B9\u03C3\u03C4\u03B5\u03AF \u03B7 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7",listening:t=>t===1?"\u0391\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03C3\u03B5 1 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF":`\u0391\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03C3\u03B5 ${t} \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03B1`,nowhere:"\u0394\u03B5\u03BD \u03B3\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03C3\u03B5 \u03BA\u03B1\u03BD\u03AD\u03BD\u03B1 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF",pauseFor:"\u03A0\u03B1\u03CD\u03C3\u03B7 \u03B3\u03B9\u03B1",say:t=>`\u039C\u03C0\u03BF\u03C1\u03B5\u03AF \u03B5\u03C0\u03AF\u03C3\u03B7\u03C2 \u03BF \u03BA\u03B1\u03B8\u03AD\u03BD\u03B1\u03C2 \u03BD\u03B1 \u03C0\u03B5\u03B9 \xAB${t}, \u03C3\u03C4\u03B1\u03BC\u03AC\u03C4\u03B1\xBB.`,trial:{start:"\u0394\u03BF\u03BA\u03B9\u03BC\u03AE",running:t=>`\u03A0\u03B5\u03AF\u03C4\u03B5 \u03C4\u03CE\u03C1\u03B1 \xAB${t}, \u03C3\u03C4\u03B1\u03BC\u03AC\u03C4\u03B1\xBB. \u0391\u03BD \u03B1\u03BA\u03BF\u03C5\u03C3\u03C4\u03B5\u03AF, \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9 \u03BC\u03C0\u03B1\u03AF\u03BD\u03B5\u03B9 \u03C3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7.`,caught:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5.",missed:"\u0394\u03B5\u03BD \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5. \u0394\u03BF\u03BA\u03B9\u03BC\u03AC\u03C3\u03C4\u03B5 \u03C0\u03B9\u03BF \u03BA\u03BF\u03BD\u03C4\u03AC \u03C3\u03B5 \u03AD\u03BD\u03B1\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC."},rooms:"\u0394\u03C9\u03BC\u03AC\u03C4\u03B9\u03B1",modeOf:t=>`\u039B\u03B5\u03B9\u03C4\u03BF\u03C5\u03C1\u03B3\u03AF\u03B1: ${t}`,means:{full:"\u039C\u03B5\u03C4\u03C1\u03BF\u03CD\u03BD \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2 \u03BA\u03B1\u03B9 \u03AE\u03C7\u03BF\u03B9",safety_only:"\u0394\u03B5\u03BD \u03BA\u03B1\u03C4\u03B1\u03B3\u03C1\u03AC\u03C6\u03B5\u03C4\u03B1\u03B9 \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1",off:"\u03A4\u03BF \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03BF \u03B5\u03AF\u03BD\u03B1\u03B9 \u03BA\u03BB\u03B5\u03B9\u03C3\u03C4\u03CC"},paused:"\u03A3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7",onlyForHelp:"\u03A3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7, \u03B1\u03BB\u03BB\u03AC \u03B1\u03BA\u03BF\u03CD\u03B5\u03B9 \u03B3\u03B9\u03B1 \u03B2\u03BF\u03AE\u03B8\u03B5\u03B9\u03B1",keepsListening:"\u03A3\u03B5 \u03B1\u03C5\u03C4\u03CC \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9, \u03B7 \u03C0\u03B1\u03CD\u03C3\u03B7 \u03B1\u03C6\u03AE\u03BD\u03B5\u03B9 \u03C4\u03B1 \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03B1 \u03B1\u03BD\u03BF\u03B9\u03C7\u03C4\u03AC \u03B3\u03B9\u03B1 \u03BA\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03B2\u03BF\u03AE\u03B8\u03B5\u03B9\u03B1\u03C2. \u03A4\u03AF\u03C0\u03BF\u03C4\u03B5 \u03AC\u03BB\u03BB\u03BF \u03B4\u03B5\u03BD \u03BC\u03B5\u03C4\u03C1\u03AC.",waiting:t=>`\u03A4\u03BF \xAB${t}\xBB \u03C0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03B5\u03B9 \u03CC\u03C3\u03BF\u03C5\u03C2 \u03AD\u03C7\u03BF\u03C5\u03BD \u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF`}})});function dh(t){return Bt(Math.max(0,Math.ceil((Date.parse(t)-Date.now())/1e3)))}var ah,lh,$t,Gn=u(()=>{"use strict";y();me();C();R();Ls();D();I();Ht();Y();K();Ol();Hl();ah=[15,180,1440],lh=2;$t=class extends P{constructor(){super(...arguments);this.tried=!1;this.trial=new b(this,()=>this.tried?{type:"homesense/name_trial/get"}:void 0,{fresh:e=>e?.running?lh:void 0});this.selects=new b(this,()=>({type:"config/entity_registry/get_entries",entity_ids:Object.values(this.hass.entities).filter(e=>e.platform==="homesense"&&e.translation_key==="room_mode").map(e=>e.entity_id)}))}updated(){window.clearTimeout(this.tick),!(!this.household?.pause.until||!this.isConnected)&&(this.tick=window.setTimeout(()=>{this.requestUpdate()},1e3-Date.now()%1e3))}call(e,s,n={}){this.act({type:"call_service",domain:e,service:s,service_data:n})}body(e){let{pause:s,settings:n,rooms:r,safety_pause:i}=e,a=cs(this.hass),d=r.filter(p=>p.mode!=="off").length,c=fe(e,this.hass)??{icon:d?"microphone":"muted",text:d?a.listening(d):a.nowhere};return l`<button
        class="big ${s.paused?"paused":"primary"}"
        @click=${()=>{this.call("homesense",s.paused?"resume":"pause")}}
      >
        ${v(s.paused?"play":"pause")}
        <span>
          <b>${s.paused?a.resume:a.pause}</b>
          ${s.paused?h:a.lasting(ro(n.pause_minutes,this.hass))}
        </span>
      </button>
      ${this.trouble()} ${s.until&&l`<p role="timer" aria-label=${a.left}>${dh(s.until)}</p>`}
      <p class="now row" role="status">${v(c.icon)}${c.text}</p>
      ${i?.on&&!s.paused?l`<small class="centred">${a.keepsListening}</small>`:h}
      ${this.longer(e)} ${this.byVoice(e)}
      <ul class="stack ruled" role="list" aria-label=${a.rooms}>
        ${r.map(p=>this.room(p,e))}
        ${r.length?h:l`<li class="soft">${A(this.hass).noSentinel} ${pt(this.hass)}</li>`}
      </ul>`}longer({pause:e,settings:s}){let n=e.paused?e.until?(Date.parse(e.until)-Date.now())/6e4:1/0:0,r=ah.filter(d=>d>n+1&&(e.paused||d!==s.pause_minutes)),{pauseFor:i}=cs(this.hass),a=d=>l`<button
        class="chip"
        aria-label="${i} ${ro(d,this.hass)}"
        @click=${()=>{this.call("homesense","pause",{duration:{minutes:d}})}}
      >
        ${ro(d,this.hass)}
      </button>`;return r.length?l`<div class="longer wrap"><small aria-hidden="true">${i}</small>${r.map(a)}</div>`:h}byVoice({pause:e,settings:{name:s},rooms:n}){let[r,i]=[cs(this.hass),this.trial.answer],a=()=>{this.act({type:"homesense/name_trial/start"},()=>{this.tried=!0,this.trial.refresh()})},d=i?.caught?r.trial.caught:i?.running?r.trial.running(s):r.trial.missed;return l`<small class="centred" aria-live="polite">
      ${i&&(i.running||!i.caught)?d:r.say(s)}
      ${e.paused||!n.length?h:l`<button class="link" @click=${a}>${r.trial.start}</button>`}
    </small>`}room(e,{pause:s,safety_pause:n}){let[r,i]=[cs(this.hass),A(this.hass).mode],a=Object.entries(this.selects.answer??{}).find(([,m])=>m?.unique_id.replace(/^.*?_room_/,"")===e.id)?.[0],d=m=>{this.call("select","select_option",{entity_id:a,option:m})},c=n?.listening?r.onlyForHelp:r.paused,p=s.paused&&e.mode!=="off"?c:r.means[e.mode];return l`<li class="wrap">
      <span class="grow"
        ><b>${e.name}</b><small>${e.raise_to?r.waiting(i[e.raise_to]):p}</small></span
      >
      ${a?Le(r.modeOf(e.name),Ka.map(m=>[m,i[m]]),e.mode,d):i[e.mode]}
    </li>`}};$t.kind={tag:"homesense-privacy-card",words:cs,size:10,minColumns:9},$t.styles=[O,j,El]});var He,Yn=u(()=>{"use strict";V();He=E({picker:{name:"HomeSense today",description:"The date, what is next, who is coming and where the family is, in large type."},title:"Today",options:{resident:"Whose day (their calendars are chosen in the Care card)",people:"People to show (everyone, if none)",bad:"The resident must be an id, and the people a list."},parts:{early:t=>`Very early on ${t}`,morning:t=>`${t} morning`,afternoon:t=>`${t} afternoon`,evening:t=>`${t} evening`,night:t=>`${t} night`},next:"What is next",coming:"Who is coming",family:"Where everyone is",now:"Now",allDay:"All day",nothingNext:"Nothing else is in the calendar for today or tomorrow.",nobodyComing:"No visit is in the calendar for today.",noCalendar:"No calendar has been chosen in the Care card.",unavailable:"A calendar did not answer, so there may be more.",unknown:"Not known",where:{home:"At home",away:"Out",unknown:"Not known"}},{el:{picker:{name:"\u03A3\u03AE\u03BC\u03B5\u03C1\u03B1 \u03C3\u03C4\u03BF HomeSense",description:"\u0397 \u03B7\u03BC\u03B5\u03C1\u03BF\u03BC\u03B7\u03BD\u03AF\u03B1, \u03C4\u03B9 \u03B1\u03BA\u03BF\u03BB\u03BF\u03C5\u03B8\u03B5\u03AF, \u03C0\u03BF\u03B9\u03BF\u03C2 \u03AD\u03C1\u03C7\u03B5\u03C4\u03B1\u03B9 \u03BA\u03B1\u03B9 \u03C0\u03BF\u03CD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B7 \u03BF\u03B9\u03BA\u03BF\u03B3\u03AD\u03BD\u03B5\u03B9\u03B1, \u03BC\u03B5 \u03BC\u03B5\u03B3\u03AC\u03BB\u03B1 \u03B3\u03C1\u03AC\u03BC\u03BC\u03B1\u03C4\u03B1."},title:"\u03A3\u03AE\u03BC\u03B5\u03C1\u03B1",options:{resident:"\u03A0\u03BF\u03B9\u03BF\u03C5 \u03B7 \u03B7\u03BC\u03AD\u03C1\u03B1 (\u03C4\u03B1 \u03B7\u03BC\u03B5\u03C1\u03BF\u03BB\u03CC\u03B3\u03B9\u03B1 \u03BF\u03C1\u03AF\u03B6\u03BF\u03BD\u03C4\u03B1\u03B9 \u03C3\u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \u03A6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1)",people:"\u0386\u03C4\u03BF\u03BC\u03B1 \u03C0\u03BF\u03C5 \u03B5\u03BC\u03C6\u03B1\u03BD\u03AF\u03B6\u03BF\u03BD\u03C4\u03B1\u03B9 (\u03CC\u03BB\u03B1, \u03B1\u03BD \u03B4\u03B5\u03BD \u03BF\u03C1\u03B9\u03C3\u03C4\u03B5\u03AF \u03BA\u03B1\u03BD\u03AD\u03BD\u03B1)",bad:"\u039F \u03AD\u03BD\u03BF\u03B9\u03BA\u03BF\u03C2 \u03C0\u03C1\u03AD\u03C0\u03B5\u03B9 \u03BD\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B1\u03BD\u03B1\u03B3\u03BD\u03C9\u03C1\u03B9\u03C3\u03C4\u03B9\u03BA\u03CC, \u03BA\u03B1\u03B9 \u03C4\u03B1 \u03AC\u03C4\u03BF\u03BC\u03B1 \u03BB\u03AF\u03C3\u03C4\u03B1."},parts:{early:t=>`${t} \u03BE\u03B7\u03BC\u03B5\u03C1\u03CE\u03BC\u03B1\u03C4\u03B1`,morning:t=>`${t} \u03C0\u03C1\u03C9\u03AF`,afternoon:t=>`${t} \u03BC\u03B5\u03C3\u03B7\u03BC\u03AD\u03C1\u03B9`,evening:t=>`${t} \u03B1\u03C0\u03CC\u03B3\u03B5\u03C5\u03BC\u03B1`,night:t=>`${t} \u03B2\u03C1\u03AC\u03B4\u03C5`},next:"\u03A4\u03B9 \u03B1\u03BA\u03BF\u03BB\u03BF\u03C5\u03B8\u03B5\u03AF",coming:"\u03A0\u03BF\u03B9\u03BF\u03C2 \u03AD\u03C1\u03C7\u03B5\u03C4\u03B1\u03B9",family:"\u03A0\u03BF\u03CD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03BF \u03BA\u03B1\u03B8\u03AD\u03BD\u03B1\u03C2",now:"\u03A4\u03CE\u03C1\u03B1",allDay:"\u038C\u03BB\u03B7 \u03BC\u03AD\u03C1\u03B1",nothingNext:"\u03A4\u03BF \u03B7\u03BC\u03B5\u03C1\u03BF\u03BB\u03CC\u03B3\u03B9\u03BF \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03BA\u03AC\u03C4\u03B9 \u03AC\u03BB\u03BB\u03BF \u03B3\u03B9\u03B1 \u03C3\u03AE\u03BC\u03B5\u03C1\u03B1 \u03AE \u03B1\u03CD\u03C1\u03B9\u03BF.",nobodyComing:"\u03A4\u03BF \u03B7\u03BC\u03B5\u03C1\u03BF\u03BB\u03CC\u03B3\u03B9\u03BF \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03B5\u03C0\u03AF\u03C3\u03BA\u03B5\u03C8\u03B7 \u03B3\u03B9\u03B1 \u03C3\u03AE\u03BC\u03B5\u03C1\u03B1.",noCalendar:"\u0394\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03B5\u03C0\u03B9\u03BB\u03B5\u03B3\u03B5\u03AF \u03B7\u03BC\u03B5\u03C1\u03BF\u03BB\u03CC\u03B3\u03B9\u03BF \u03C3\u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \u03A6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1.",unavailable:"\u0388\u03BD\u03B1 \u03B7\u03BC\u03B5\u03C1\u03BF\u03BB\u03CC\u03B3\u03B9\u03BF \u03B4\u03B5\u03BD \u03B1\u03C0\u03AC\u03BD\u03C4\u03B7\u03C3\u03B5, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03AF\u03C3\u03C9\u03C2 \u03C5\u03C0\u03AC\u03C1\u03C7\u03BF\u03C5\u03BD \u03BA\u03B9 \u03AC\u03BB\u03BB\u03B1.",unknown:"\u0386\u03B3\u03BD\u03C9\u03C3\u03C4\u03BF",where:{home:"\u03A3\u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9",away:"\u0388\u03BE\u03C9",unknown:"\u0386\u03B3\u03BD\u03C9\u03C3\u03C4\u03BF"}}})});function Cl(t,o){let[e,s]=[Ie(o,new Date(t)),Ie(o)],n=e<=s,r=e.startsWith(s.slice(0,10))?ce(e,o):he(e,o);return{start:e,now:n,when:n?He(o).now:r}}function Ml({summary:t,start:o,all_day:e,location:s},n){return{...e?{start:o,now:!1,when:o<=Ie(n)?He(n).allDay:_s(o,n)}:Cl(o,n),what:t,where:s}}function Dl({next:t,coming:o,reminders:e},s){let n=t.filter(i=>!o.some(a=>a.summary===i.summary&&a.start===i.start)),r=(e??[]).flatMap(({text:i,status:a,due:d,next:c})=>{let p=a==="due"?d:c;return p?[{...Cl(p,s),what:Uo(i)}]:[]});return[...n.map(i=>Ml(i,s)),...r].sort((i,a)=>i.start.localeCompare(a.start))}var Rl,Nl=u(()=>{"use strict";Is();R();Yn();Rl=({coming:t},o)=>t.map(e=>Ml(e,o))});var Il,Pl=u(()=>{"use strict";y();Il=$`
  .clock,
  .parts {
    font-size: 20px;
    font-size: clamp(20px, 2.5cqi, 40px);
    line-height: 1.25;
  }
  .clock {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.3em 1em;
    margin-bottom: 0.4em;
  }
  .weekday {
    display: block;
    font-size: 2.2em;
    font-weight: 700;
    line-height: 1.1;
  }
  time {
    font-size: 1.4em;
  }
  .time {
    color: var(--accent);
    font-size: 3.2em;
    font-variant-numeric: tabular-nums;
    font-weight: 500;
    line-height: 1;
    white-space: nowrap;
  }
  @container (max-width: 400px) {
    .weekday {
      font-size: 1.7em;
    }
    .time {
      font-size: 2.4em;
    }
  }
  .parts {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 11em), 1fr));
    gap: 0.6em;
  }
  .parts .panel {
    padding: 0.7em 0.8em 0.9em;
  }
  .parts .stack {
    gap: 0.7em;
  }
  h3 {
    color: var(--soft);
    font-size: 0.9em;
  }
  .parts b {
    font-size: 1em;
  }
  small,
  .parts .soft {
    font-size: 0.85em;
  }
  .when,
  .what {
    display: block;
  }
  .when::first-letter,
  .what::first-letter {
    text-transform: uppercase;
  }
  .when {
    color: var(--accent);
    font-size: 0.9em;
    font-weight: 700;
  }
  .when.now {
    width: fit-content;
    margin-bottom: 0.15em;
    padding: 0 0.5em;
    border-radius: 1em;
    background: var(--amber);
    color: #261a00;
  }
  .face {
    flex: none;
    width: 2em;
    height: 2em;
    overflow: hidden;
    border-radius: 50%;
    background: var(--tint);
    font-weight: 500;
    line-height: 2em;
    text-align: center;
  }
  .face.home {
    background: var(--green);
    color: var(--on-green);
  }
  img {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
`});var Ll,ch,hh,mh,xt,Kn=u(()=>{"use strict";y();me();R();I();Y();Nl();Pl();Yn();Ll=6e4,ch=60,hh=5,mh=[["night",21],["evening",17],["afternoon",12],["morning",5]],xt=class extends P{constructor(){super(...arguments);this.today=new b(this,()=>({type:"homesense/care/today",...this.config?.resident&&{resident_id:this.config.resident}}),{after:()=>Ie(this.hass).slice(0,10),fresh:()=>ch})}setConfig(e){let{resident:s="",people:n=[]}=e;if(typeof s!="string"||!Array.isArray(n))throw new Error(He(this.hass).options.bad);super.setConfig(e)}updated(){window.clearTimeout(this.tick),this.isConnected&&(this.tick=window.setTimeout(()=>{this.requestUpdate()},Ll-Date.now()%Ll))}absent(){return[this.clock(),super.absent()]}body(){let[e,{answer:s,failure:n}]=[He(this.hass),this.today];if(!s)return[this.clock(),this.pending(n)];let r=this.config?.people??[],i=s.family.filter(c=>!r.length||r.includes(c.person??"")),a=Dl(s,this.hass).slice(0,hh),d=s.calendars?s.unavailable?e.unavailable:"":e.noCalendar;return l`${this.clock()}
      <div class="parts">
        ${this.panel(e.next,a.map(c=>this.item(c)),d||(a.length?"":e.nothingNext))}
        ${this.panel(e.coming,Rl(s,this.hass).map(c=>this.item(c)),s.coming.length?"":d?e.unknown:e.nobodyComing)}
        ${i.length?this.panel(e.family,i.map(c=>this.relative(c)),""):h}
      </div>`}clock(){let e=Ie(this.hass),[s,n]=[e.slice(0,10),Number(e.slice(11,13))],r=mh.find(([,i])=>n>=i)?.[0]??"early";return l`<div class="clock">
      <p>
        <b class="weekday">${He(this.hass).parts[r](z(s,this.hass,{weekday:"long"}))}</b>
        <time datetime=${s}>${z(s,this.hass,{day:"numeric",month:"long",year:"numeric"})}</time>
      </p>
      <p class="time">${ce(e,this.hass)}</p>
    </div>`}panel(e,s,n){return l`<section class="panel stack" aria-label=${e}>
      <h3>${e}</h3>
      ${s.length?l`<ul class="stack" role="list">
              ${s}
            </ul>`:h}
      ${n?l`<p class="soft">${n}</p>`:h}
    </section>`}item({when:e,what:s,where:n,now:r}){return l`<li>
      <span class="when ${r?"now":""}">${e}</span
      ><b class="what">${s}</b>${n&&l`<small>${n}</small>`}
    </li>`}relative({name:e,picture:s,where:n,zone:r,room:i}){let a=He(this.hass).where,d=s&&/^\/\w/.test(s)?l`<img src=${s} alt="" />`:Array.from(e)[0];return l`<li class="row">
      <span class="face ${n}" aria-hidden="true">${d}</span>
      <p class="grow">
        <b>${e}</b><small>${n==="zone"?r:i?`${a.home} \xB7 ${i}`:a[n]}</small>
      </p>
    </li>`}};xt.kind={tag:"homesense-today-card",words:He,size:10,minColumns:12,fields:(e,s)=>[{name:"resident",label:He(e).options.resident,selector:{select:{mode:"dropdown",options:s.map(({id:n,name:r})=>({value:n,label:r}))}}},{name:"people",label:He(e).options.people,selector:{entity:{domain:"person",multiple:!0}}}]},xt.styles=[O,j,Il]});function Wl(t,o,e){let s=d=>100*(d+.5)/t.length,n=d=>94-88*d/o,r=d=>Wt(t,c=>typeof c[d]=="number").map(([c,p])=>({through:t.slice(c,p+1).map((m,f)=>`${s(c+f)} ${n(m[d]??0)}`),floor:`V100H${s(c)}z`})),i=([d,c])=>l`<i class="gap" style=${F({left:`${s(d-.5)}%`,right:`${100-s(c+.5)}%`})}></i>`,a=({value:d,state:c},p)=>{let m=[t[p-1],t[p+1]].every(x=>typeof x?.value!="number");if(d===null||t.length>ph&&p!==e&&!m&&c!=="amber")return h;let f=p===e?"chosen":t.length>uh?"small":"";return l`<i class="dot ${c} ${f}" style=${F({left:`${s(p)}%`,top:`${n(d)}%`})}></i>`};return l`${Wt(t,d=>d.value===null).map(i)}
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <path class="cursor" d="M${s(e)} 0V100" />
      ${r("value").map(({through:d,floor:c})=>ee`<path class="area" d="M${d.join("L")}${c}"/><path class="line" d="M${d.join("L")}"/>`)}
      ${r("baseline").map(({through:d})=>ee`<path class="usual" d="M${d.join("L")}"/>`)}
    </svg>
    ${t.map(a)}`}var ph,uh,jl=u(()=>{"use strict";y();Ue();jn();ph=60,uh=20});var Ye,Qn=u(()=>{"use strict";V();Ye=E({picker:{name:"HomeSense trends",description:"Weeks to years against your usual, when the house is heard, and your own pairs."},title:"Trends",range:"Period",badWeeks:t=>`weeks must be a whole number from 1 to ${t}.`,weeksField:"Weeks shown at first",whose:"Whose talk",everyone:"Everyone",pair:t=>`Me and ${t}`,pairNote:t=>`Talk between just the two of you. Only you and ${t} can see it.`,week:"Week",chart:(t,o,e)=>`${t}: known for ${o} of ${e} weeks`,trend:{higher:"more than usual",usual:"as usual",lower:"less than usual"},unknown:"Not known",key:{green:"Green",amber:"Worth noticing",usual:"Our usual",gap:"Too little heard to say"},empty:"Trends begin with your first finished week.",emptyHelp:"Each Monday adds a week. After three lit weeks, you also see what is usual for your home.",rhythm:"When the house is heard",rhythmHelp:"Sound of any kind, in the last four finished weeks. It says nothing of who, or of how it went.",levels:["Little or none","A little","Some","Much","Nearly all the time"],quiet:"Quiet",busy:"Busy"},{el:{picker:{name:"\u03A4\u03AC\u03C3\u03B5\u03B9\u03C2 HomeSense",description:"\u0395\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B5\u03C2 \u03C9\u03C2 \u03C7\u03C1\u03CC\u03BD\u03B9\u03B1 \u03B4\u03AF\u03C0\u03BB\u03B1 \u03C3\u03C4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF \u03C3\u03B1\u03C2, \u03C0\u03CC\u03C4\u03B5 \u03B1\u03BA\u03BF\u03CD\u03B3\u03B5\u03C4\u03B1\u03B9 \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9, \u03BA\u03B1\u03B9 \u03C4\u03B1 \u03B4\u03B9\u03BA\u03AC \u03C3\u03B1\u03C2 \u03B6\u03B5\u03CD\u03B3\u03B7."},title:"\u03A4\u03AC\u03C3\u03B5\u03B9\u03C2",range:"\u03A0\u03B5\u03C1\u03AF\u03BF\u03B4\u03BF\u03C2",badWeeks:t=>`\u03A4\u03BF weeks \u03C0\u03C1\u03AD\u03C0\u03B5\u03B9 \u03BD\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B1\u03BA\u03AD\u03C1\u03B1\u03B9\u03BF\u03C2 \u03B1\u03C0\u03CC 1 \u03AD\u03C9\u03C2 ${t}.`,weeksField:"\u0395\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B5\u03C2 \u03C0\u03BF\u03C5 \u03C6\u03B1\u03AF\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03B1\u03C1\u03C7\u03B9\u03BA\u03AC",whose:"\u03A0\u03BF\u03B9\u03C9\u03BD \u03BF\u03B9 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2",everyone:"\u038C\u03BB\u03BF\u03B9",pair:t=>`\u0395\u03B3\u03CE \u03BA\u03B1\u03B9 ${t}`,pairNote:t=>`\u039A\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2 \u03BC\u03CC\u03BD\u03BF \u03B1\u03BD\u03AC\u03BC\u03B5\u03C3\u03AC \u03C3\u03B1\u03C2. \u03A4\u03B9\u03C2 \u03B2\u03BB\u03AD\u03C0\u03B5\u03C4\u03B5 \u03BC\u03CC\u03BD\u03BF \u03BF\u03B9 \u03B4\u03C5\u03BF \u03C3\u03B1\u03C2: \u03B5\u03C3\u03B5\u03AF\u03C2 \u03BA\u03B1\u03B9 ${t}.`,week:"\u0395\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",chart:(t,o,e)=>`${t}: \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03C4\u03B9\u03BC\u03AE \u03B3\u03B9\u03B1 ${o} \u03B1\u03C0\u03CC ${e} \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B5\u03C2`,trend:{higher:"\u03C0\u03AC\u03BD\u03C9 \u03B1\u03C0\u03CC \u03C4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF",usual:"\u03CC\u03C0\u03C9\u03C2 \u03C3\u03C5\u03BD\u03AE\u03B8\u03C9\u03C2",lower:"\u03BA\u03AC\u03C4\u03C9 \u03B1\u03C0\u03CC \u03C4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF"},unknown:"\u0386\u03B3\u03BD\u03C9\u03C3\u03C4\u03BF",key:{green:"\u03A0\u03C1\u03AC\u03C3\u03B9\u03BD\u03BF",amber:"\u0391\u03BE\u03AF\u03B6\u03B5\u03B9 \u03C0\u03C1\u03BF\u03C3\u03BF\u03C7\u03AE",usual:"\u03A4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF \u03BC\u03B1\u03C2",gap:"\u0394\u03B5\u03BD \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B1\u03BD \u03B1\u03C1\u03BA\u03B5\u03C4\u03AC"},empty:"\u039F\u03B9 \u03C4\u03AC\u03C3\u03B5\u03B9\u03C2 \u03B1\u03C1\u03C7\u03AF\u03B6\u03BF\u03C5\u03BD \u03BC\u03B5 \u03C4\u03B7\u03BD \u03C0\u03C1\u03CE\u03C4\u03B7 \u03BF\u03BB\u03BF\u03BA\u03BB\u03B7\u03C1\u03C9\u03BC\u03AD\u03BD\u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1.",emptyHelp:"\u039A\u03AC\u03B8\u03B5 \u0394\u03B5\u03C5\u03C4\u03AD\u03C1\u03B1 \u03C0\u03C1\u03BF\u03C3\u03C4\u03AF\u03B8\u03B5\u03C4\u03B1\u03B9 \u03BC\u03AF\u03B1 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1. \u039C\u03B5\u03C4\u03AC \u03B1\u03C0\u03CC \u03C4\u03C1\u03B5\u03B9\u03C2 \u03B1\u03BD\u03B1\u03BC\u03BC\u03AD\u03BD\u03B5\u03C2, \u03B2\u03BB\u03AD\u03C0\u03B5\u03C4\u03B5 \u03BA\u03B1\u03B9 \u03C4\u03B9 \u03C3\u03C5\u03BD\u03B7\u03B8\u03AF\u03B6\u03B5\u03B9 \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9 \u03C3\u03B1\u03C2.",rhythm:"\u03A0\u03CC\u03C4\u03B5 \u03B1\u03BA\u03BF\u03CD\u03B3\u03B5\u03C4\u03B1\u03B9 \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9",rhythmHelp:"\u039A\u03AC\u03B8\u03B5 \u03B5\u03AF\u03B4\u03BF\u03C5\u03C2 \u03AE\u03C7\u03BF\u03C2, \u03C4\u03B9\u03C2 \u03C4\u03AD\u03C3\u03C3\u03B5\u03C1\u03B9\u03C2 \u03C4\u03B5\u03BB\u03B5\u03C5\u03C4\u03B1\u03AF\u03B5\u03C2 \u03BF\u03BB\u03BF\u03BA\u03BB\u03B7\u03C1\u03C9\u03BC\u03AD\u03BD\u03B5\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B5\u03C2. \u0394\u03B5\u03BD \u03BB\u03AD\u03B5\u03B9 \u03C0\u03BF\u03B9\u03BF\u03C2, \u03BF\u03CD\u03C4\u03B5 \u03C0\u03CE\u03C2 \u03C0\u03AE\u03B3\u03B5.",levels:["\u0395\u03BB\u03AC\u03C7\u03B9\u03C3\u03C4\u03B1 \u03AE \u03BA\u03B1\u03B8\u03CC\u03BB\u03BF\u03C5","\u039B\u03AF\u03B3\u03BF","\u0391\u03C1\u03BA\u03B5\u03C4\u03AC","\u03A0\u03BF\u03BB\u03CD","\u03A3\u03C7\u03B5\u03B4\u03CC\u03BD \u03C3\u03C5\u03BD\u03AD\u03C7\u03B5\u03B9\u03B1"],quiet:"\u0397\u03C3\u03C5\u03C7\u03AF\u03B1",busy:"\u039A\u03AF\u03BD\u03B7\u03C3\u03B7"}})});function ql(t,o){let[e,{unheard:s}]=[Ye(o),A(o)],n=a=>F({"--level":String(a)}),r=a=>a===null?l`<td class="gap"><span class="unseen">${s}</span></td>`:l`<td class="level" style=${n(a)}><span class="unseen">${e.levels[a*4]}</span></td>`,i=(a,d)=>l`<th scope="col"><span class=${d%fh?"unseen":""}>${Ot(d,o)}</span></th>`;return l`<section class="stack ruled">
    <div>
      <h3 id="rhythm">${e.rhythm}</h3>
      <small>${e.rhythmHelp}</small>
    </div>
    <table aria-labelledby="rhythm">
      <thead>
        <tr>
          <td></td>
          ${t[0]?.map(i)}
        </tr>
      </thead>
      <tbody>
        ${t.map((a,d)=>l`<tr>
              <th scope="row">${z(de(gh,d),o,{weekday:"short"})}</th>
              ${a.map(r)}
            </tr>`)}
      </tbody>
    </table>
    <div class="key" aria-hidden="true">
      <span class="ramp">
        ${e.quiet} ${e.levels.map((a,d)=>l`<i class="level" style=${n(d/4)}></i>`)}
        ${e.busy}
      </span>
      <span><i class="gap"></i>${s}</span>
    </div>
  </section>`}var gh,fh,Ul,Fl=u(()=>{"use strict";y();Ue();R();K();Qn();gh="2001-01-01",fh=6,Ul=$`
  table {
    width: 100%;
    table-layout: fixed;
    border-spacing: 2px;
  }
  th {
    padding: 0;
    color: var(--soft);
    font-size: 0.86rem;
    font-weight: 400;
    text-align: start;
    white-space: nowrap;
  }
  thead td {
    width: 2.4em;
  }
  td {
    position: relative;
    height: 20px;
    padding: 0;
    border-radius: 3px;
  }
  .level {
    background: linear-gradient(var(--wash), var(--wash));
  }
  .level::after {
    display: block;
    height: 100%;
    min-height: 14px;
    border-radius: inherit;
    background: var(--accent);
    opacity: var(--level);
    content: "";
  }
  .key .ramp {
    gap: 0;
  }
  .ramp i {
    margin: 0 1px;
  }
  .ramp i:first-of-type {
    margin-left: 6px;
  }
  .ramp i:last-of-type {
    margin-right: 6px;
  }
`});var zl,Bl=u(()=>{"use strict";y();zl=$`
  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(280px, 40%)), 1fr));
    gap: 18px 32px;
  }
  .wide {
    grid-column: 1 / -1;
  }
  figcaption,
  .ends {
    display: flex;
    justify-content: space-between;
    gap: 8px;
  }
  figcaption {
    margin-bottom: 4px;
  }
  figcaption span {
    text-align: end;
  }
  .ends {
    color: var(--soft);
    font-size: 0.86rem;
  }
  .plot {
    position: relative;
    height: 76px;
    border-bottom: 1px solid var(--rule);
    cursor: crosshair;
    touch-action: pan-y pinch-zoom;
  }
  .wide .plot {
    height: 120px;
  }
  .plot > * {
    position: absolute;
    pointer-events: none;
  }
  .plot svg {
    width: 100%;
    height: 100%;
    fill: none;
  }
  .plot .gap {
    top: 0;
    bottom: 0;
  }
  .plot path {
    vector-effect: non-scaling-stroke;
  }
  .area {
    fill: var(--wash);
  }
  .line {
    stroke: var(--soft);
    stroke-width: 1.5;
  }
  .wide .area {
    fill: var(--tint);
  }
  .wide .line {
    stroke: var(--accent);
    stroke-width: 2.5;
  }
  .cursor {
    stroke: var(--rule);
    stroke-width: 2;
  }
  path.usual {
    stroke: var(--accent);
    stroke-width: 1.5;
    stroke-dasharray: 3 5;
  }
  i.dot {
    width: var(--size, 9px);
    height: var(--size, 9px);
    border-radius: 50%;
    background: var(--accent);
  }
  .plot .dot {
    margin: calc(var(--size, 9px) / -2);
  }
  .small {
    --size: 5px;
  }
  .chosen {
    --size: 13px;
    box-shadow: 0 0 0 2px var(--paper);
  }
  i.dot.green {
    background: var(--green);
  }
  i.dot.amber {
    border: 1px solid var(--amber-edge);
    border-radius: 1px;
    background: var(--amber);
    transform: rotate(45deg);
  }
  .key .usual {
    width: 18px;
    height: 0;
    border-top: 2px dashed var(--accent);
    border-radius: 0;
  }
  /* The thumb stands above its week in the widest chart. */
  [type="range"] {
    display: block;
    width: calc(100% - 2 * var(--inset) + 20px);
    height: 32px;
    margin: 0 0 -12px calc(var(--inset) - 10px);
    background: linear-gradient(var(--rule), var(--rule)) center / calc(100% - 20px) 3px no-repeat;
    appearance: none;
    cursor: pointer;
  }
  ::-webkit-slider-thumb {
    width: 20px;
    height: 20px;
    border-radius: 50%;
    background: var(--accent);
    appearance: none;
  }
  ::-moz-range-thumb {
    width: 20px;
    height: 20px;
    border: 0;
    border-radius: 50%;
    background: var(--accent);
  }
  .chooser p {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 12px;
  }
`});var Jn,Ko,wh,Ce,Zn=u(()=>{"use strict";y();T();Ue();me();C();R();Ls();D();We();I();Y();K();jl();Fl();Bl();Qn();Jn=520,Ko=[[13,3,"month"],[52,1,"year"],[260,5,"year"]],wh=.4,Ce=class extends P{constructor(){super(...arguments);this.count=Ko[0][0];this.published={after:()=>this.household?.week};this.trends=new b(this,()=>({type:"homesense/trends/household",weeks:this.count}),this.published);this.own=new b(this,()=>({type:"homesense/trends/own",weeks:this.other?this.count:Math.min(this.count,Ko[0][0])}),this.published)}setConfig(e){let{weeks:s=Ko[0][0]}=e;if(!Number.isInteger(s)||s<1||s>Jn)throw new Error(Ye(this.hass).badWeeks(Jn));super.setConfig(e),this.count=s}corner(){if(!this.trends.answer?.weeks.length)return h;let e=Ko.map(([s,n,r])=>[s,_e(n,r,this.hass)]);return Le(Ye(this.hass).range,e,this.count,s=>this.count=s)}body(){let[e,s,n]=[this.trends.answer,this.own.answer?.pairs??[],Ye(this.hass)];if(!e)return this.pending(this.trends.failure);if(!e.weeks.length)return l`<p class="notice">
        ${v("clock")}<span><b>${n.empty}</b><small>${n.emptyHelp}</small></span>
      </p>`;let r=s.find(a=>a.with===this.other),i=l`<div class="wrap" role="group" aria-label=${n.whose}>
      ${q(n.everyone,!r,()=>this.other=void 0)}
      ${s.map(a=>q(n.pair(a.with),a===r,()=>this.other=a.with))}
    </div>`;return l`${s.length?i:h}
      ${r&&l`<p class="notice">${v("lock")}${n.pairNote(r.with)}</p>`}
      ${this.charts((r??e).weeks)}
      <div class="key" aria-hidden="true">
        <span><i class="dot green"></i>${n.key.green}</span>
        <span><i class="dot amber"></i>${n.key.amber}</span>
        <span><i class="usual"></i>${n.key.usual}</span>
        <span><i class="gap"></i>${n.key.gap}</span>
      </div>
      ${e.rhythm&&!r?ql(e.rhythm,this.hass):h}`}charts(e){let[s,n]=[A(this.hass),Ye(this.hass)],r=e.findIndex(H=>H.last_day===this.chosen),i=r<0?e.length-1:r,a=e[i];if(!a)return h;let d=H=>this.chosen=e[H]?.last_day??this.chosen,c=H=>d(Math.floor(e.length*H.offsetX/H.currentTarget.clientWidth)),p=H=>z(e[H]?.last_day??"",this.hass,{month:"short",year:"numeric"}),m=(H,Me,Qo,Ql,sr=!1)=>l`<figure class=${sr?"wide":""}>
        <figcaption><b>${H}</b><span class="soft">${Me}</span></figcaption>
        <div
          class="plot"
          role="img"
          aria-label=${n.chart(H,Qo.filter(Jl=>Jl.value!==null).length,Qo.length)}
          @pointerdown=${c}
          @pointermove=${c}
        >
          ${Wl(Qo,Ql,i)}
        </div>
        ${sr?l`<div class="ends"><span>${p(0)}</span><span>${p(e.length-1)}</span></div>`:h}
      </figure>`,f=Math.max(wh,...e.flatMap(H=>ds.map(Me=>H.lamps[Me].value??0))),x=a.connection===null?n.unknown:s.outOfTen(B(a.connection,this.hass)),S=Ze(a,this.hass,"numeric"),k=ds.map(H=>`${s.dimension[H]}: ${this.reading(a,H)}, ${s.colour[a.lamps[H].state]}`);return l`<div class="chooser">
        <p><b>${S}</b><small>${a.coverage===null?h:ho(a.coverage,this.hass)}</small></p>
        <input
          type="range"
          style=${F({"--inset":`${50/e.length}%`})}
          min="0"
          max=${e.length-1}
          .value=${String(i)}
          aria-label=${n.week}
          aria-valuetext=${[S,`${s.connection}: ${x}`,...k].join(". ")}
          @input=${H=>d(H.target.valueAsNumber)}
        />
      </div>
      <div class="charts">
        ${m(s.connection,x,e.map(H=>({value:H.connection})),10,!0)}
        ${ds.map(H=>m(s.dimension[H],this.reading(a,H),e.map(Me=>Me.lamps[H]),f))}
      </div>`}reading(e,s){let[{value:n,trend:r},i]=[e.lamps[s],Ye(this.hass)];return n===null?i.unknown:r?`${B(n,this.hass,2)}, ${i.trend[r]}`:B(n,this.hass,2)}};Ce.kind={tag:"homesense-trends-card",words:Ye,size:16,minColumns:9,fields:e=>[{name:"weeks",label:Ye(e).weeksField,selector:{number:{min:1,max:Jn,mode:"box"}}}]},Ce.styles=[O,j,zl,Ul],g([w()],Ce.prototype,"count",2),g([w()],Ce.prototype,"other",2),g([w()],Ce.prototype,"chosen",2)});var zs,Vl=u(()=>{"use strict";V();zs=E({picker:{name:"HomeSense week",description:"Three questions for the kitchen table, and the week's report."},title:"To talk about",questions:"Three questions for the kitchen table",whole:"Read the whole report",mayMean:"It may mean",orElse:"Bear in mind",sure:{low:"Not very sure: only part of a week is ever heard.",fair:"Fairly sure: it rests on many conversations."},reworded:t=>`The opening was reworded by ${t}. The lamps and figures were not.`,own:"Include my own part",ownHelp:"Only you see it here, but it is printed and saved too.",pair:t=>`You and ${t}`,noPairs:"No talk between just you and one other person was heard that week.",print:"Print",save:"Save",first:t=>`The first report comes on ${t}.`,later:"The first report comes on the Monday after listening begins.",promise:"It brings three questions to talk over together, and it names nobody."},{el:{picker:{name:"\u0395\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 HomeSense",description:"\u03A4\u03C1\u03B5\u03B9\u03C2 \u03B5\u03C1\u03C9\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03B3\u03B9\u03B1 \u03C4\u03BF \u03C4\u03C1\u03B1\u03C0\u03AD\u03B6\u03B9 \u03C4\u03B7\u03C2 \u03BA\u03BF\u03C5\u03B6\u03AF\u03BD\u03B1\u03C2, \u03BA\u03B1\u03B9 \u03B7 \u03B1\u03BD\u03B1\u03C6\u03BF\u03C1\u03AC \u03C4\u03B7\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1\u03C2."},title:"\u0393\u03B9\u03B1 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1",questions:"\u03A4\u03C1\u03B5\u03B9\u03C2 \u03B5\u03C1\u03C9\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03B3\u03B9\u03B1 \u03C4\u03BF \u03C4\u03C1\u03B1\u03C0\u03AD\u03B6\u03B9 \u03C4\u03B7\u03C2 \u03BA\u03BF\u03C5\u03B6\u03AF\u03BD\u03B1\u03C2",whole:"\u039F\u03BB\u03CC\u03BA\u03BB\u03B7\u03C1\u03B7 \u03B7 \u03B1\u03BD\u03B1\u03C6\u03BF\u03C1\u03AC",mayMean:"\u038A\u03C3\u03C9\u03C2 \u03C3\u03B7\u03BC\u03B1\u03AF\u03BD\u03B5\u03B9",orElse:"\u0391\u03C2 \u03B8\u03C5\u03BC\u03CC\u03BC\u03B1\u03C3\u03C4\u03B5",sure:{low:"\u038C\u03C7\u03B9 \u03C0\u03BF\u03BB\u03CD \u03C3\u03AF\u03B3\u03BF\u03C5\u03C1\u03BF: \u03B1\u03BA\u03BF\u03CD\u03B3\u03B5\u03C4\u03B1\u03B9 \u03C0\u03AC\u03BD\u03C4\u03B1 \u03BC\u03CC\u03BD\u03BF \u03AD\u03BD\u03B1 \u03BC\u03AD\u03C1\u03BF\u03C2 \u03C4\u03B7\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1\u03C2.",fair:"\u0391\u03C1\u03BA\u03B5\u03C4\u03AC \u03C3\u03AF\u03B3\u03BF\u03C5\u03C1\u03BF: \u03C3\u03C4\u03B7\u03C1\u03AF\u03B6\u03B5\u03C4\u03B1\u03B9 \u03C3\u03B5 \u03C0\u03BF\u03BB\u03BB\u03AD\u03C2 \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2."},reworded:t=>`\u03A4\u03B7\u03BD \u03B5\u03B9\u03C3\u03B1\u03B3\u03C9\u03B3\u03AE \u03C4\u03B7\u03BD \u03B1\u03BD\u03B1\u03B4\u03B9\u03B1\u03C4\u03CD\u03C0\u03C9\u03C3\u03B5 \u03C4\u03BF ${t}. \u03A4\u03B9\u03C2 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2 \u03BA\u03B1\u03B9 \u03C4\u03BF\u03C5\u03C2 \u03B1\u03C1\u03B9\u03B8\u03BC\u03BF\u03CD\u03C2 \u03CC\u03C7\u03B9.`,own:"\u039C\u03B1\u03B6\u03AF \u03BC\u03B5 \u03C4\u03BF \u03B4\u03B9\u03BA\u03CC \u03BC\u03BF\u03C5 \u03BC\u03AD\u03C1\u03BF\u03C2",ownHelp:"\u0395\u03B4\u03CE \u03C4\u03BF \u03B2\u03BB\u03AD\u03C0\u03B5\u03C4\u03B5 \u03BC\u03CC\u03BD\u03BF \u03B5\u03C3\u03B5\u03AF\u03C2, \u03B1\u03BB\u03BB\u03AC \u03C4\u03C5\u03C0\u03CE\u03BD\u03B5\u03C4\u03B1\u03B9 \u03BA\u03B1\u03B9 \u03B1\u03C0\u03BF\u03B8\u03B7\u03BA\u03B5\u03CD\u03B5\u03C4\u03B1\u03B9 \u03BA\u03B9 \u03B1\u03C5\u03C4\u03CC.",pair:t=>`\u0395\u03C3\u03B5\u03AF\u03C2 \u03BA\u03B1\u03B9 ${t}`,noPairs:"\u0395\u03BA\u03B5\u03AF\u03BD\u03B7 \u03C4\u03B7\u03BD \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 \u03B4\u03B5\u03BD \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1 \u03BC\u03CC\u03BD\u03BF \u03B1\u03BD\u03AC\u03BC\u03B5\u03C3\u03B1 \u03C3\u03B5 \u03B5\u03C3\u03AC\u03C2 \u03BA\u03B1\u03B9 \u03AD\u03BD\u03B1 \u03AC\u03BB\u03BB\u03BF \u03AC\u03C4\u03BF\u03BC\u03BF.",print:"\u0395\u03BA\u03C4\u03CD\u03C0\u03C9\u03C3\u03B7",save:"\u0391\u03C0\u03BF\u03B8\u03AE\u03BA\u03B5\u03C5\u03C3\u03B7",first:t=>`\u0397 \u03C0\u03C1\u03CE\u03C4\u03B7 \u03B1\u03BD\u03B1\u03C6\u03BF\u03C1\u03AC \u03AD\u03C1\u03C7\u03B5\u03C4\u03B1\u03B9: ${t}.`,later:"\u0397 \u03C0\u03C1\u03CE\u03C4\u03B7 \u03B1\u03BD\u03B1\u03C6\u03BF\u03C1\u03AC \u03AD\u03C1\u03C7\u03B5\u03C4\u03B1\u03B9 \u03C4\u03B7 \u0394\u03B5\u03C5\u03C4\u03AD\u03C1\u03B1 \u03B1\u03C6\u03BF\u03CD \u03B1\u03C1\u03C7\u03AF\u03C3\u03B5\u03B9 \u03B7 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7.",promise:"\u03A6\u03AD\u03C1\u03BD\u03B5\u03B9 \u03C4\u03C1\u03B5\u03B9\u03C2 \u03B5\u03C1\u03C9\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03B3\u03B9\u03B1 \u03BD\u03B1 \u03C4\u03B9\u03C2 \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03C4\u03B5 \u03BC\u03B1\u03B6\u03AF, \u03BA\u03B1\u03B9 \u03B4\u03B5\u03BD \u03BA\u03B1\u03C4\u03BF\u03BD\u03BF\u03BC\u03AC\u03B6\u03B5\u03B9 \u03BA\u03B1\u03BD\u03AD\u03BD\u03B1\u03BD."}})});var yh,Ke,Xn=u(()=>{"use strict";y();T();me();C();R();Bn();D();I();Y();K();Vl();yh=$`
  .summary {
    font-size: 1.1rem;
  }
  ol.stack {
    counter-reset: question;
    gap: 8px;
  }
  ol li {
    display: flex;
    gap: 14px;
    padding: 14px 16px;
    border-radius: 14px;
    background: var(--tint);
  }
  ol li::before {
    counter-increment: question;
    content: counter(question) / "";
    color: var(--accent);
    font:
      700 1.7rem/1 Georgia,
      serif;
    font-variant-numeric: lining-nums;
  }
  ol b {
    display: block;
    margin-bottom: 4px;
    font-size: 1.15rem;
    line-height: 1.3;
  }
  details {
    margin: -6px 0;
  }
  .themes {
    columns: 280px;
    column-gap: 28px;
  }
  .themes section {
    padding: 6px 0 10px;
    break-inside: avoid;
  }
  .themes small {
    margin-top: 4px;
  }
`,Ke=class extends P{constructor(){super(...arguments);this.own=!1;this.published={after:()=>this.household?.week};this.progress=new b(this,()=>({type:"homesense/progress"}),this.published);this.me=new b(this,()=>({type:"homesense/residents/get"}));this.report=new b(this,()=>({type:`homesense/report/${this.own?"own":"household"}`,week:this.until}),this.published)}begunBy(e){let s=this.progress.answer?.since;return!!(s&&s<=e)}corner({week:{report_until:e}}){if(!this.begunBy(e))return h;let{earlierWeek:s,laterWeek:n}=A(this.hass),r=this.until??e,i=a=>this.begunBy(a)&&a<=e?()=>this.until=a===e?void 0:a:void 0;return we(Ze(this.report.answer??{first_day:de(r,-6),last_day:r},this.hass),{label:s,go:i(de(r,-7))},{label:n,go:i(de(r,7))})}body({week:e}){let[s,n,r]=[this.progress.answer,this.report.answer,zs(this.hass)];if(s&&!this.begunBy(e.report_until)){let i=z(s.next_report,this.hass,{weekday:"long",day:"numeric",month:"long"});return l`<p class="notice">
        ${v("clock")}<span
          ><b>${s.since?r.first(i):r.later}</b><small>${r.promise}</small></span
        >
      </p>`}return!s||!n?this.pending(this.progress.failure??this.report.failure):l`<p class="summary" lang=${n.language}>${n.summary}</p>
      ${n.reworded_by&&l`<small>${r.reworded(n.reworded_by)}</small>`}
      <ol class="stack" role="list" aria-label=${r.questions} lang=${n.language}>
        ${n.questions.map(i=>l`<li>
              <p><b>${i.question}</b><small>${i.because}</small></p>
            </li>`)}
      </ol>
      ${this.whole(n)} ${this.actions(n)}`}whole({themes:e,own:s,language:n}){let r=zs(this.hass),i=(c,p)=>p&&l`<small><i>${c}:</i> <span lang=${n}>${p}</span></small>`,a=c=>l`<section>
        <h3 lang=${n}>${c.title}</h3>
        <p lang=${n}>${c.observations.join(" ")}</p>
        ${i(r.mayMean,c.interpretation)} ${i(r.orElse,c.other_explanation)}
        ${c.confidence&&l`<small>${r.sure[c.confidence]}</small>`}
      </section>`,d=s?.pairs.map(c=>l`<p><b>${r.pair(c.with)}</b><br /><span lang=${n}>${c.observations.join(" ")}</span></p>`);return l`<details>
      <summary>${r.whole}</summary>
      <div class="themes">${e.map(a)}</div>
      <div class="stack">
        ${this.me.answer&&G(r.own,r.ownHelp,this.own,c=>this.own=c)}
        ${this.own&&d?l`<div class="panel stack">${d.length?d:r.noPairs}</div>`:h}
      </div>
    </details>`}actions({html:e,last_day:s,own:n}){if(!!n!==this.own)return h;let r=zs(this.hass);return l`<div class="wrap">
      <button
        @click=${()=>{ul(e,this.renderRoot)}}
      >
        ${v("print")}${r.print}
      </button>
      <button
        @click=${()=>{Bo(`homesense-${s}.html`,"text/html",e)}}
      >
        ${v("save")}${r.save}
      </button>
    </div>`}};Ke.kind={tag:"homesense-week-card",words:zs,size:10,minColumns:9},Ke.styles=[O,j,yh],g([w()],Ke.prototype,"until",2),g([w()],Ke.prototype,"own",2)});var er,tr,xe,vh,hs,Gl=u(()=>{"use strict";un();yn();Ln();Wn();qn();Fn();zn();Vn();Gn();V();Kn();Zn();Xn();er="homesense",tr=E({picker:{name:"HomeSense",description:"The lamps, the week's questions, trends, privacy and your own page."},views:{week:"Week",trends:"Trends",house:"House",me:"Me",ask:"Ask",intercom:"Intercom",ambience:"Ambience",care:"Care",today:"Today"}},{el:{picker:{name:"HomeSense",description:"\u039F\u03B9 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2, \u03BF\u03B9 \u03B5\u03C1\u03C9\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C4\u03B7\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1\u03C2, \u03BF\u03B9 \u03C4\u03AC\u03C3\u03B5\u03B9\u03C2, \u03B7 \u03B9\u03B4\u03B9\u03C9\u03C4\u03B9\u03BA\u03CC\u03C4\u03B7\u03C4\u03B1 \u03BA\u03B1\u03B9 \u03B7 \u03B4\u03B9\u03BA\u03AE \u03C3\u03B1\u03C2 \u03C3\u03B5\u03BB\u03AF\u03B4\u03B1."},views:{week:"\u0395\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",trends:"\u03A4\u03AC\u03C3\u03B5\u03B9\u03C2",house:"\u03A3\u03C0\u03AF\u03C4\u03B9",me:"\u0395\u03B3\u03CE",ask:"\u03A1\u03C9\u03C4\u03AE\u03C3\u03C4\u03B5",intercom:"\u039A\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2",ambience:"\u0391\u03C4\u03BC\u03CC\u03C3\u03C6\u03B1\u03B9\u03C1\u03B1",care:"\u03A6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1",today:"\u03A3\u03AE\u03BC\u03B5\u03C1\u03B1"}}}),xe=(t,...o)=>({type:"grid",column_span:t,cards:o.map(({kind:e})=>({type:`custom:${e.tag}`,grid_options:{columns:"full"}}))}),vh=()=>({week:[xe(2,nt),xe(2,Ge),xe(1,$t),xe(1,Ke)],trends:[xe(2,Ce)],house:[xe(2,Ee)],me:[xe(2,it)],ask:[xe(2,qe)],intercom:[xe(2,Ve)],ambience:[xe(2,je)],care:[xe(2,$e)],today:[xe(2,xt)]}),hs=class extends HTMLElement{static getCreateSuggestions(){return{title:"HomeSense",icon:"mdi:home-heart"}}static generate(o,e){let s=tr(e).views;return{views:Object.entries(vh()).map(([n,r])=>({type:"sections",path:n,title:s[n],max_columns:2,sections:r}))}}};hs.noEditor=!0,hs.registryDependencies=[]});var $h={};var bh,Yl,Kl=u(()=>{"use strict";un();yn();Ln();Wn();qn();Fn();zn();Vn();Gn();an();ie();Gl();Kn();Zn();Xn();bh=[Ge,Ke,Ce,$t,Ee,it,nt,qe,Ve,je,$e,xt],Yl=(t,o)=>({...t,get name(){return o().picker.name},get description(){return o().picker.description}});N(oo,ht);for(let t of bh){let{tag:o,words:e}=t.kind;N(o,t)&&(window.customCards??(window.customCards=[])).push(Yl({type:o,preview:!0},e))}N(`ll-strategy-dashboard-${er}`,hs)&&(window.customStrategies??(window.customStrategies=[])).push(Yl({type:er,strategyType:"dashboard"},tr))});customElements.whenDefined("home-assistant").then(()=>Promise.resolve().then(()=>(Kl(),$h)));
/*! Bundled license information:

@lit/reactive-element/css-tag.js:
  (**
   * @license
   * Copyright 2019 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/reactive-element.js:
lit-html/lit-html.js:
lit-element/lit-element.js:
@lit/reactive-element/decorators/custom-element.js:
@lit/reactive-element/decorators/property.js:
@lit/reactive-element/decorators/state.js:
@lit/reactive-element/decorators/event-options.js:
@lit/reactive-element/decorators/base.js:
@lit/reactive-element/decorators/query.js:
@lit/reactive-element/decorators/query-all.js:
@lit/reactive-element/decorators/query-async.js:
@lit/reactive-element/decorators/query-assigned-nodes.js:
lit-html/directive.js:
lit-html/directives/repeat.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/is-server.js:
  (**
   * @license
   * Copyright 2022 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/decorators/query-assigned-elements.js:
lit-html/directives/keyed.js:
  (**
   * @license
   * Copyright 2021 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directive-helpers.js:
lit-html/directives/live.js:
lit-html/static.js:
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directives/style-map.js:
  (**
   * @license
   * Copyright 2018 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
